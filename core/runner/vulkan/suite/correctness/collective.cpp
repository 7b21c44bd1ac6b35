#include "core/runner/conformance/groups/collective.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

#include <QRegularExpression>

namespace clgauge::vulkan {
namespace {

using namespace conformance;

// "subgroupInclusiveAdd(x)" for "sub_group_non_uniform_scan_inclusive_add(x)".
QString glslCallOf(const Collective& collective)
{
    static const QRegularExpression dropped("sub_group_|non_uniform_|reduce_|scan_| != 0");
    const QString call = QString(collective.call).remove(dropped);
    QString name = "subgroup";
    for (const QString& word : call.section(u'(', 0, 0).split(u'_'))
        name += word.left(1).toUpper() + word.mid(1);
    return name + u'(' + call.section(u'(', 1);
}

Collectives collectivesOf(Type type)
{
    Collectives all = nonUniformArithmetic(type) + equalityVotes(type) + shuffles(type) + relativeShuffles(type)
                      + nonUniformBroadcasts(type).last(1);
    if (type == Type::Int)
        all << nonUniformVotes() << ballots().first();
    all.removeIf([](const Collective& collective) { return collective.call.contains(u"logical"); });
    return all;
}

// Vulkan does not promise which invocations stay together in a branch, or how a sub-group that is not full is seated.
// So all take part, in work-groups that are whole sub-groups.
Checks collectiveChecks(const DeviceFacts& facts)
{
    using enum vk::SubgroupFeatureFlagBits;
    if (!facts.subgroupsHave(eVote | eBallot | eShuffleRelative)
        || !facts.info.features.subgroupSize.computeFullSubgroups)
        throw Failure(Status::Unsupported, {Phrase::NotOffered, SavedText(Phrase::SubGroups)});

    constexpr int groupSize = 128;
    const QList<Type> kinds{Type::Int, Type::UInt, Type::Float};
    Checks checks;
    for (const Type type : kinds) {
        const Constants constants =
            Constants().with(Define("KIND"), kinds.indexOf(type)).with(Define("SUBGROUP"), facts.subgroupSize);
        for (Collective collective : collectivesOf(type)) {
            collective.isNonUniform = false;
            const QString name = glslCallOf(collective) + ", " + nameOf(type);
            checks.append(
                {name, "collective.comp", constants, glslCallOf(collective), [=] {
                     QList<Trial> trials = collective.trials(
                         name, {.floats = {.hasDenormals = false, .hasInfinities = false, .hasSignedZeros = false}});
                     trials.removeIf([](const Trial& trial) { return trial.items != groupSize; });
                     for (Trial& trial : trials)
                         trial.groupSize = groupSize;
                     return trials;
                 }});
        }
    }
    return checks;
}

} // namespace

void addCollectiveChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.subgroup", collectiveChecks);
}

} // namespace clgauge::vulkan
