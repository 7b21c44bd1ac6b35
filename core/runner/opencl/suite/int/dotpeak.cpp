#include "core/runner/opencl/suite/shared/peak.h"
#include "core/runner/problems/basics/chains.h"

namespace clgauge::opencl {
namespace define {
constexpr Define inlinePtx{"INLINE_PTX"}, builtIn{"BUILT_IN"}, plain{"PLAIN"}, amdDot4{"AMD_DOT4"}, bytes{"BYTES"};
} // namespace define

namespace {

class DotPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto shape = [](const SavedText& name, Shape::Use use, int groupSize, int width, Define path) {
            return Shape{name,
                         use,
                         groupSize,
                         {{define::width, width}, {define::chains, 4}, {define::steps, 32 / width}, {path, 1}}};
        };
        QList<Shape> shapes;
        if (facts.nvidiaComputeCapability >= 61)
            shapes << shape(Phrase::Dp4a, Shape::Use::Anywhere, 256, 1, define::inlinePtx);
        if (facts.extensions.contains(u"cl_khr_integer_dot_product") && facts.version.majorVersion() >= 3)
            shapes << shape(Phrase::BuiltInFunction, Shape::Use::Anywhere, 64, 1, define::builtIn);
        if (facts.extensions.contains(u"cl_amd_device_attribute_query"))
            shapes << shape(Phrase::Dot4, Shape::Use::Unproven, 256, 1, define::amdDot4).addedIn(2);
        if (facts.vendor != GpuVendor::Nvidia)
            shapes << shape(Phrase::VectorOfBytes, Shape::Use::Unproven, 256, 1, define::bytes).addedIn(2);
        shapes << shape(Phrase::PlainArithmetic, Shape::Use::Gpu, 64, 1, define::plain)
               << shape(Phrase::PlainVectors, Shape::Use::Cpu, 8, 8, define::plain)
               << shape(SavedText::clauses({Phrase::PlainArithmetic, {Phrase::GroupsOf, 1}}), Shape::Use::Fallback, 1,
                        1, define::plain);
        return shapes;
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 8.0 * static_cast<double>(amount.size * amount.iterations * shape[define::steps] * lanes(shape));
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const BuildOption language = shape[define::builtIn] ? BuildOption::language("CL3.0") : BuildOption();
        const Program program = session.build("dotpeak.cl", {{define::scalar, "uint"}, shape, language});
        return prepareTally(session, program, "dotPeak", shape, amount, dotWeights, [&](cl_uint start) {
            return dotChainsResult(lanes(shape), amount.iterations * shape[define::steps], start);
        });
    }

private:
    static int lanes(const Shape& shape) { return shape[define::chains] * shape[define::width]; }
};

} // namespace

void addDotPeak(Suite& suite)
{
    suite.add<DotPeak>("int.dot8");
}

} // namespace clgauge::opencl
