#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/resampling.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class Resample : public Workload<Session>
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
        const Program program = session.build("resample.comp", shape);
        const Resampling problem(amount);
        const qint64 across = Resampling::sourceSide(problem.width);
        const qint64 down = Resampling::sourceSide(problem.height);
        const Buffer pixels = session.scratch({4 * across * down}).first();
        fillPeriodic(session, pixels, across * down, problem.sourceRows);
        const Image image = session.image(vk::Format::eR8G8B8A8Unorm, across, down, pixels);
        const Kernel kernel =
            session.kernel(program, amount.size / shape.groupSize, pixels, image, static_cast<quint32>(problem.width));
        return roundedJob<quint8>(session, kernel, "channels", pixels, 4 * amount.size, problem.channels);
    }
};

} // namespace

void addResample(Suite& suite)
{
    suite.add<Resample>("workload.resample");
}

} // namespace clgauge::vulkan
