#include "core/runner/opencl/suite/shared/periodicimage.h"
#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/resampling.h"

namespace clgauge::opencl {
namespace {

class Resample : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Resampling::ladder(facts, facts.maxImageSide);
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("resample.cl", {shape});
        const auto [width, height, rows, channels] = Resampling(amount);
        const cl::Memory image = periodicImage(session, {CL_RGBA, CL_UNORM_INT8}, 4, Resampling::sourceSide(width),
                                               Resampling::sourceSide(height), rows);
        const cl::Buffer pixels = session.scratch({4 * amount.size}).first();
        const Kernel kernel =
            session.kernel(program, "resample", {{width, height}, {shape.groupSize, 1}}, image, pixels);
        return roundedJob<quint8>(session, kernel, "channels", pixels, 4 * amount.size, channels);
    }
};

} // namespace

void addResample(Suite& suite)
{
    suite.add<Resample>("workload.resample");
}

} // namespace clgauge::opencl
