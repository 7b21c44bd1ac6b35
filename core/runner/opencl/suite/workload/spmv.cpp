#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace define {
constexpr Define entries{"ENTRIES"};
} // namespace define

namespace {

// A size is the number of rows. The matrix repeats a block of them, each time moved along the diagonal.
class SparseProduct : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, blockRows, 16 * mebibyte, {4 * meanLength, 4 * meanLength, 8, 4, 4});
    }

    double work(const Shape&, Amount amount) const override
    {
        return 2.0 * meanLength * static_cast<double>(amount.size);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Block block;
        const Program program =
            session.build("spmv.cl", {shape, {define::rows, blockRows}, {define::entries, blockRows * meanLength}});
        const qint64 entries = amount.size * meanLength;
        const QList<cl::Buffer> buffers =
            session.scratch({4 * entries, 4 * entries, 8 * amount.size, 4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], entries, block.values);
        fillPeriodic(session, buffers[1], entries, block.columns);
        fillPeriodic(session, buffers[2], 2 * amount.size, block.spans);
        fillPeriodic(session, buffers[3], amount.size, block.x);
        const Kernel kernel =
            session.kernel(program, "spmv", {{amount.size}, {shape.groupSize}}, buffers[0], buffers[1], buffers[2],
                           buffers[3], buffers[4], static_cast<cl_uint>(amount.size - 1));
        return roundedJob(session, kernel, "y", buffers[4], amount.size, block.y);
    }

private:
    static constexpr qint64 blockRows = 1024;
    static constexpr qint64 meanLength = 16;

    struct Block {
        Block()
        {
            for (cl_uint& column : columns)
                column %= 8 * blockRows;
            // Each pair of rows has the mean length, and shares it at random.
            for (const cl_uint word : randomWords(20, blockRows / 2)) {
                const auto first = static_cast<cl_uint>(spans.size() / 2 * meanLength);
                const auto middle = static_cast<cl_uint>(first + 1 + word % (2 * meanLength - 1));
                spans.insert(spans.end(), {first, middle, middle, first + cl_uint{2 * meanLength}});
            }
            for (qint64 row = 0; row < blockRows; ++row) {
                for (cl_uint i = spans[2 * row]; i < spans[2 * row + 1]; ++i)
                    y.expected[row] += double{values[i]} * x[columns[i] % blockRows];
            }
        }

        std::vector<float> values = randomReals<float>(17, blockRows* meanLength);
        std::vector<cl_uint> columns = randomWords(18, blockRows* meanLength);
        std::vector<cl_uint> spans;
        std::vector<float> x = randomReals<float>(19, blockRows);
        RoundedResults y{std::vector<double>(blockRows), 1e-3}; // No term is smaller than 1.
    };
};

} // namespace

void addSparseProduct(Suite& suite)
{
    suite.add<SparseProduct>("workload.spmv");
}

} // namespace clgauge::opencl
