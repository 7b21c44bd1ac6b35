#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

class DotPeak : public Peak
{
public:
    DotPeak()
        : Peak({"int.dot8", QT_TRANSLATE_NOOP("Benchmark", "int8 dot product"),
                QT_TRANSLATE_NOOP("Benchmark",
                                  "The peak rate of dot products of four bytes, which quantised neural networks use."),
                Unit::giops(), 1})
    {
    }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto shape = [](const QString& name, Shape::Use use, int groupSize, int width, const char* path) {
            return Shape{name, use, groupSize, {{"WIDTH", width}, {"CHAINS", 4}, {"STEPS", 32 / width}, {path, 1}}};
        };
        QList<Shape> shapes;
        if (facts.nvidiaComputeCapability >= 61)
            shapes << shape(QT_TRANSLATE_NOOP("Saved", "dp4a instruction"), Shape::Use::Anywhere, 256, 1, "INLINE_PTX");
        if (facts.extensions.contains(u"cl_khr_integer_dot_product") && facts.version.majorVersion() >= 3)
            shapes << shape(QT_TRANSLATE_NOOP("Saved", "built-in function"), Shape::Use::Anywhere, 64, 1, "BUILT_IN");
        shapes << shape(QT_TRANSLATE_NOOP("Saved", "plain arithmetic"), Shape::Use::Gpu, 64, 1, "PLAIN")
               << shape(QT_TRANSLATE_NOOP("Saved", "plain arithmetic on vectors"), Shape::Use::Cpu, 8, 8, "PLAIN")
               << shape("plain arithmetic, " + say(Phrase::GroupsOf, 1), Shape::Use::Fallback, 1, 1, "PLAIN");
        return shapes;
    }

    double work(const Shape& shape, Scale scale) const override
    {
        return 8.0 * static_cast<double>(scale.size * scale.iterations * shape["STEPS"] * lanes(shape));
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const QString language = shape["BUILT_IN"] ? QStringLiteral(" -cl-std=CL3.0") : QString();
        const Program program = session.build("dotpeak.cl", "-DSCALAR=uint " + shape.options() + language);
        return prepareTally(session, program, "dotPeak", shape, scale, weights, [&](cl_uint start) {
            cl_uint sum = 0;
            for (int lane = 0; lane < lanes(shape); ++lane)
                sum += chainFrom(1 + start + lane, scale.iterations * shape["STEPS"]);
            return sum;
        });
    }

private:
    static constexpr cl_uint weights = 0x3B1D6507;

    static int lanes(const Shape& shape) { return shape["CHAINS"] * shape["WIDTH"]; }

    // It rises at every step, and is far from wrapping around at the end.
    static cl_uint chainFrom(cl_uint x, qint64 steps)
    {
        for (qint64 step = 0; step < steps; ++step) {
            const cl_uint bytes = x;
            for (int shift = 0; shift < 32; shift += 8)
                x += (bytes >> shift & 0xFF) * (weights >> shift & 0xFF);
        }
        return x;
    }
};

} // namespace

void addDotPeak(Benchmarks& list)
{
    list.push_back(std::make_unique<DotPeak>());
}

} // namespace clgauge::benchmarks
