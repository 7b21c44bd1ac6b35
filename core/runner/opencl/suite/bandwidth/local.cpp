#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

class LocalRead : public Peak
{
public:
    LocalRead()
        : Peak({"bandwidth.local", QT_TRANSLATE_NOOP("Benchmark", "Local memory"),
                QT_TRANSLATE_NOOP("Benchmark", "How fast a kernel reads the small memory that a work-group shares."),
                Unit::gigabytesPerSecond(), 1})
    {
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int width, int tileWords) {
            return Shape::inGroups(say(Phrase::ByteReads, 4 * width), use, groupSize,
                                   {{"WIDTH", width}, {"TILE_WORDS", tileWords}}, 4 * tileWords);
        };
        using enum Shape::Use;
        return {shape(Gpu, 256, 4, 4096), shape(Gpu, 256, 1, 2048), shape(Cpu, 8, 16, 4096),
                shape(Fallback, 32, 4, 2048), shape(Fallback, 1, 4, 256)};
    }

    double work(const Shape& shape, Scale scale) const override
    {
        return 4.0 * rows * shape["WIDTH"] * static_cast<double>(scale.size * scale.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("local.cl", "-DSCALAR=uint " + shape.options());
        const std::vector<cl_uint> words = randomWords(1, shape["TILE_WORDS"]);
        const int width = shape["WIDTH"];
        std::vector<cl_uint> columnSums(words.size() / width / rows);
        for (std::size_t i = 0; i < words.size(); ++i)
            columnSums[i / width % columnSums.size()] += words[i];
        const PeriodicSums sums(columnSums);
        std::vector<cl_uint> results;
        results.reserve(shape.groupSize);
        for (int item = 0; item < shape.groupSize; ++item)
            results.push_back(sums.over(item, scale.iterations));

        const cl::Buffer tally = session.buffer(4 * scale.size);
        const Kernel kernel = session.kernel(program, "readLocal", {{scale.size}, {shape.groupSize}}, tally,
                                             static_cast<cl_int>(scale.iterations), session.upload(words));
        // Group sizes are powers of two.
        return tallyJob(session, kernel, tally, scale.size,
                        [results](qint64 i) { return results[i & (results.size() - 1)]; });
    }

private:
    static constexpr int rows = 16;
};

} // namespace

void addLocalRead(Benchmarks& list)
{
    list.push_back(std::make_unique<LocalRead>());
}

} // namespace clgauge::benchmarks
