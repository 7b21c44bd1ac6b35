#include "core/runner/opencl/suite/shared/workload.h"

#include <numeric>

namespace clgauge::opencl {
namespace {

// A size is the number of values.
class Scan : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 1024, 128 * mebibyte, {4, 4, 1});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        // A period that adds up to nothing has running sums that repeat too.
        auto period = randomWords(2);
        period.back() -= std::reduce(period.begin(), period.end());
        std::vector<cl_uint> expected(period.size());
        std::exclusive_scan(period.begin(), period.end(), expected.begin(), cl_uint{0});

        const qint64 bytes = 4 * amount.size;
        const QList<cl::Buffer> buffers = session.scratch({bytes, bytes});
        fillPeriodic(session, buffers[0], amount.size, period);
        const QList<Kernel> steps = stepsFor(session, shape, buffers[0], buffers[1], amount.size);
        return periodicJob(session, steps, "sums", buffers[1], amount.size, expected);
    }

private:
    // Totals are scanned in place, so what an earlier launch left there cannot stand in for a step that is skipped.
    static QList<Kernel> stepsFor(Session& session, const Shape& shape, const cl::Buffer& values,
                                  const cl::Buffer& sums, qint64 count)
    {
        const Program program = session.build("scan.cl", {shape});
        const qint64 groups = (count + shape.groupSize - 1) / shape.groupSize;
        const Range range{{groups * shape.groupSize}, {shape.groupSize}};
        const cl::Buffer totals = session.buffer(4 * groups);
        QList<Kernel> steps{
            session.kernel(program, "scanGroups", range, values, sums, totals, static_cast<cl_uint>(count))};
        if (groups > 1) {
            steps << stepsFor(session, shape, totals, totals, groups)
                  << session.kernel(program, "scanAddOffsets", range, sums, totals);
        }
        return steps;
    }
};

} // namespace

void addScan(Suite& suite)
{
    suite.add<Scan>("workload.scan");
}

} // namespace clgauge::opencl
