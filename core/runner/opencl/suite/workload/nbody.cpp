#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace {

// An amount is the number of bodies, and of those in a cluster. An item is one body's pull on another.
class NBody : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder = Ladder::doubling(facts, 1024, 16 * mebibyte, {16, 16});
        for (Amount& rung : ladder.rungs)
            rung.iterations = 512;
        ladder.rungs.prepend({512, 32});
        ladder.preferredSize = 1024;
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        auto cluster = randomReals<float>(4, 4 * amount.iterations);
        std::ranges::transform(cluster, cluster.begin(), [](float value) { return std::abs(value); });
        const qint64 floats = 4 * amount.size;
        const QList<cl::Buffer> buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster);
        const Kernel kernel =
            session.kernel(session.build("nbody.cl", {shape}), "nbody", {{amount.size}, {shape.groupSize}}, buffers[0],
                           buffers[1], static_cast<cl_int>(amount.iterations), softening);
        // The faintest body adds over 0.5 to a potential, which is ten times this.
        const double tolerance = 1e-4 * static_cast<double>(amount.iterations);
        return repeatingJob<float>(session, kernel, "fields", buffers[1], floats, std::ssize(cluster),
                                   [tolerance, expected = fieldsIn(cluster)](const auto& found) {
                                       expectEach(
                                           "fields", found, [&](qint64 i) { return expected[i]; }, tolerance);
                                   });
    }

private:
    static constexpr cl_float softening = 0.0625;

    static std::vector<double> fieldsIn(const std::vector<float>& cluster)
    {
        std::vector<double> fields(cluster.size());
        for (size_t i = 0; i < cluster.size(); i += 4) {
            for (size_t j = 0; j < cluster.size(); j += 4) {
                const double x = cluster[j] - cluster[i];
                const double y = cluster[j + 1] - cluster[i + 1];
                const double z = cluster[j + 2] - cluster[i + 2];
                const double square = x * x + y * y + z * z + softening;
                const double potential = cluster[j + 3] / std::sqrt(square);
                const double pull = potential / square;
                fields[i] += x * pull;
                fields[i + 1] += y * pull;
                fields[i + 2] += z * pull;
                fields[i + 3] += potential;
            }
        }
        return fields;
    }
};

} // namespace

void addNBody(Suite& suite)
{
    suite.add<NBody>("workload.nbody");
}

} // namespace clgauge::opencl
