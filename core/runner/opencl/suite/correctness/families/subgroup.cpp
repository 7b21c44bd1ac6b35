#include "core/runner/conformance/groups/collective.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"

namespace clgauge::opencl {
namespace {

using conformance::Collective, conformance::Collectives;

Check collectiveCheck(const Collective& collective, const Frame& frame, const Dialect& dialect)
{
    const bool takesValue = collective.call.contains("(x");
    const QString label =
        collective.call.section(u'(', 0, 0) + u'(' + (takesValue ? typeText(collective.type) : QString()) + u')';
    const QString code = QStringLiteral("const %1 x = *(__global const %1*)in;\n%2*(__global %3*)out = %4;")
                             .arg(typeText(collective.type), collective.isNonUniform ? "if (isActive)\n    " : "",
                                  typeText(collective.result.type, collective.result.lanes), collective.call);
    const auto launches = [collective, label, profile = dialect.profile] {
        QList<Launch> list;
        for (const conformance::Trial& trial : collective.trials(label, profile))
            list.append({0, trial});
        return list;
    };
    return {label, {{frame, code}}, launches, dialect.newestOption};
}

// Each lane leaves its value in local memory, and takes that of the next.
Check subGroupBarrierCheck(const Frame& frame, const Dialect& dialect)
{
    const auto reference = [](const conformance::Team& team, unsigned lane, conformance::Results r) {
        r[0].bits(team.members[(lane + 1) % team.members.size()].x.bits);
    };
    Check check = collectiveCheck({"sub_group_barrier(x)", Type::Int, {Type::Int}, reference}, frame, dialect);
    check.cases[0].code = "__local int* own = shared + get_sub_group_id() * get_max_sub_group_size();\n"
                          "own[lane] = *(__global const int*)in;\n"
                          "sub_group_barrier(CLK_LOCAL_MEM_FENCE);\n"
                          "*(__global int*)out = own[(lane + 1) % size];";
    return check;
}

Collectives extendedCollectives(const Dialect& dialect)
{
    using namespace conformance;
    Collectives list;
    for (const auto& [extension, functions] :
         {std::pair("non_uniform_vote", &nonUniformVotes), std::pair("ballot", &ballots)}) {
        if (dialect.has(QStringLiteral("cl_khr_subgroup_") + extension))
            list << functions();
    }
    for (const auto& [extension, functions] :
         {std::pair("non_uniform_vote", &equalityVotes), std::pair("ballot", &nonUniformBroadcasts),
          std::pair("non_uniform_arithmetic", &nonUniformArithmetic),
          std::pair("clustered_reduce", &clusteredReductions), std::pair("shuffle", &shuffles),
          std::pair("shuffle_relative", &relativeShuffles), std::pair("rotate", &rotations)}) {
        for (const Type type :
             dialect.has(QStringLiteral("cl_khr_subgroup_") + extension) ? dialect.profile.types : QList<Type>())
            list << functions(type);
    }
    return list;
}

Checks subGroupChecks(const Session&, const Dialect& dialect)
{
    const Frame subGroups = Frame::of("subGroups", "subGroups");
    const Frame workGroups = Frame::of("workGroups", "workGroups");
    Collectives basic = conformance::basicVotes();
    Collectives extended = extendedCollectives(dialect);
    for (const Type type : dialect.profile.types) {
        if (isFloat(type) || bytesOf(type) >= 4)
            basic << basicCollectives(type);
        else if (dialect.has("cl_khr_subgroup_extended_types"))
            extended << basicCollectives(type);
    }
    Checks checks{subGroupBarrierCheck(subGroups, dialect)};
    for (const Collective& collective : basic + extended)
        checks << collectiveCheck(collective, subGroups, dialect);
    for (Collective collective : dialect.has("__opencl_c_work_group_collective_functions") ? basic : Collectives()) {
        collective.call.replace("sub_group_", "work_group_");
        checks << collectiveCheck(collective, workGroups, dialect);
    }
    return checks;
}

} // namespace

void addSubGroupChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.subgroup", subGroupChecks);
}

} // namespace clgauge::opencl
