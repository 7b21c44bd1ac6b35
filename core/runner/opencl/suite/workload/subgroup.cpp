#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/contention.h"

namespace clgauge::opencl {
namespace define {
constexpr Define shuffle{"SHUFFLE"};
} // namespace define

namespace {

class SubGroupFunctions : public WorkloadOn<SubGroupSums>
{
public:
    using WorkloadOn::WorkloadOn;

    Support support(const DeviceFacts& facts) const override
    {
        if (facts.hasSubGroups && !hasKhronosShuffle(facts) && !facts.extensions.contains(u"cl_intel_subgroups"))
            return Support::missing({Phrase::NotOffered, "cl_khr_subgroup_shuffle"});
        return Workload::support(facts);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const SubGroupSums problem(shape.groupSize);
        BuildOptions options{
            shape,
            {define::shuffle, hasKhronosShuffle(session.facts()) ? "sub_group_shuffle" : "intel_sub_group_shuffle"}};
        if (const int major = session.facts().version.majorVersion(); major >= 2)
            options << BuildOption::language(major == 2 ? "CL2.0" : "CL3.0");
        const Program program = session.build("subgroup.cl", options);
        const qint64 groups = amount.size / shape.groupSize;
        const QList<cl::Buffer> buffers = session.scratch({4 * amount.size, 4 * groups});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const Kernel kernel = session.kernel(program, "subGroupSums", {{amount.size}, {shape.groupSize}}, buffers[0],
                                             buffers[1], SubGroupSums::rounds);
        return tallyJob(session, kernel, buffers[1], groups,
                        [totals = problem.totals](qint64 group) { return totals[group % totals.size()]; });
    }

private:
    static bool hasKhronosShuffle(const DeviceFacts& facts)
    {
        return facts.extensions.contains(u"cl_khr_subgroup_shuffle");
    }
};

} // namespace

void addSubGroupFunctions(Suite& suite)
{
    suite.add<SubGroupFunctions>("workload.subgroup");
}

} // namespace clgauge::opencl
