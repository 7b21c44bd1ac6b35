#include "core/analysis/verdict.h"

#include "core/analysis/excuses.h"
#include "core/analysis/functionchanges.h"
#include "core/analysis/toolversion.h"
#include "core/catalog/catalog.h"

#include <QHash>

#include <boost/math/distributions/students_t.hpp>

namespace clgauge {
namespace {

// Finding one takes long, and a heat map asks for the same few many thousand times.
// Where so many rows are searched for a change, they share the chance of a false one.
double studentQuantile(int freedom, int rows)
{
    thread_local QHash<std::pair<int, int>, double> known;
    double& quantile = known[{freedom, rows}];
    if (quantile == 0)
        quantile = boost::math::quantile(boost::math::students_t(freedom), 1 - (1 - confidence) / 2 / rows);
    return quantile;
}

// Half the width of Welch's interval for the difference of the mean logarithms.
double welchMargin(const PassStatistics& before, const PassStatistics& after, int rows)
{
    const double first = before.deviationLog * before.deviationLog / before.count;
    const double second = after.deviationLog * after.deviationLog / after.count;
    if (first + second == 0)
        return 0;
    const double share = first / (first + second);
    const double freedom = 1 / (share * share / (before.count - 1) + (1 - share) * (1 - share) / (after.count - 1));
    // Rounding down errs on the side of caution; the small term keeps an exact 12 from becoming 11.
    return studentQuantile(static_cast<int>(freedom + 1e-9), rows) * std::sqrt(first + second);
}

// Runs that took turns drifted together, which cancels out of the difference within each pass.
std::optional<double> pairedMargin(const RunHeader& beforeRun, const TestSummary& before, const RunHeader& afterRun,
                                   const TestSummary& after)
{
    const QList<double>& first = before.circumstances.turns;
    const QList<double>& second = after.circumstances.turns;
    if (!areEnoughPasses(first.size()) || first.size() != second.size() || beforeRun.turnsOf != afterRun.turnsOf
        || beforeRun.id == afterRun.id)
        return std::nullopt;
    QList<double> ratios;
    for (qsizetype pass = 0; pass < first.size(); ++pass)
        ratios << std::exp(second[pass] - first[pass]);
    const PassStatistics differences = PassStatistics::of(ratios);
    return studentQuantile(differences.count - 1, after.kernelCount) * differences.deviationLog
           / std::sqrt(differences.count);
}

Verdict verdictOf(const Interval& interval, double floor)
{
    if (interval.high < -floor)
        return Verdict::Slower;
    if (interval.low > floor)
        return Verdict::Faster;
    return interval.low >= -floor && interval.high <= floor ? Verdict::Unchanged : Verdict::Unclear;
}

// Whether the newer revision did only what the older would have done.
bool areRevisionsAlike(const TestSummary& first, const TestSummary& second, Api api)
{
    const auto& [older, newer] = std::minmax(
        first, second, [](const TestSummary& one, const TestSummary& other) { return one.revision < other.revision; });
    if (older.revision == newer.revision)
        return true;
    // Its later revisions check more, and so may find old faults.
    if (newer.unit.isOfConformance())
        return false;
    if (newer.shapeRevision > 0)
        return newer.shapeRevision <= older.revision;
    // It has ended before any shape was to blame, and the two revisions differ in nothing else.
    const TestInfo* test = Catalog::of(api).find(newer.id);
    return !newer.value() && test && older.revision >= test->oldestRevision && newer.revision <= test->revision;
}

Judgement judgeStatuses(Obstacle method, const TestSummary& before, const TestSummary& after)
{
    const auto eitherIs = [&](Status status) { return before.status == status || after.status == status; };
    if (eitherIs(Status::Cancelled))
        return {.obstacle = Obstacle::Cancelled};
    if (const Verdict verdict = verdictOnFaults(before, after); verdict != Verdict::None && method == Obstacle::None)
        return {.verdict = verdict};
    if (eitherIs(Status::ZeroCopy) || before.value().has_value() == after.value().has_value())
        return {.obstacle = Obstacle::NoValue};

    // A tool's versions disagree on figures, but not on what works; and a test may fail before it names its library.
    const TestSummary& failed = before.value() ? after : before;
    const bool libraryUntold = method == Obstacle::OtherLibrary && failed.library.isEmpty() && isFailure(failed.status);
    if (method != Obstacle::None && method != Obstacle::OtherToolVersion && !libraryUntold)
        return {.obstacle = method};
    return {.verdict = before.value() ? Verdict::Broken : Verdict::Fixed};
}

} // namespace

std::optional<double> marginOf(const PassStatistics& passes)
{
    if (!areEnoughPasses(passes.count))
        return std::nullopt;
    return std::expm1(studentQuantile(passes.count - 1, 1) * passes.deviationLog / std::sqrt(passes.count));
}

bool isChange(Verdict verdict)
{
    return isWorse(verdict) || verdict == Verdict::Faster || verdict == Verdict::Fixed;
}

bool isWorse(Verdict verdict)
{
    return verdict == Verdict::Broken || verdict == Verdict::Slower;
}

bool isOtherMethod(Obstacle obstacle)
{
    return obstacle == Obstacle::OtherApi || obstacle == Obstacle::OtherTool || obstacle == Obstacle::OtherToolVersion
           || obstacle == Obstacle::OtherRevision || obstacle == Obstacle::OtherLibrary
           || obstacle == Obstacle::OtherProgram;
}

bool areEnoughPasses(qsizetype count)
{
    return count >= minimumPasses;
}

bool allowsVerdict(const TestSummary& test)
{
    if (test.status != Status::Ok)
        return test.status != Status::ZeroCopy && test.status != Status::Cancelled;
    return test.unit.isOfConformance() || areEnoughPasses(test.passes.count);
}

double noiseFloor(const QString& testId, DeviceType type)
{
    return std::max(factsOf(testId).floor, type == DeviceType::Cpu ? 0.15 : 0);
}

Obstacle methodObstacle(const RunHeader& beforeRun, const TestSummary& before, const RunHeader& afterRun,
                        const TestSummary& after)
{
    if (beforeRun.driver.api != afterRun.driver.api)
        return Obstacle::OtherApi;
    if (beforeRun.tool.name != afterRun.tool.name)
        return Obstacle::OtherTool;
    // Other tools do not say when a test changes, so each of their versions is a method of its own.
    if (!beforeRun.tool.isClgauge() && !mayBeSameVersion(beforeRun.tool, afterRun.tool))
        return Obstacle::OtherToolVersion;
    if (!areRevisionsAlike(before, after, afterRun.driver.api) || before.unit != after.unit)
        return Obstacle::OtherRevision;
    if (before.library == after.library)
        return Obstacle::None;
    return afterRun.tool.isClgauge() && !program::nameOf(after.id).isEmpty() ? Obstacle::OtherProgram
                                                                             : Obstacle::OtherLibrary;
}

Judgement judge(const RunSummary& beforeRun, const TestSummary* before, const RunSummary& afterRun,
                const TestSummary* after)
{
    if (!before || !after)
        return {.obstacle = Obstacle::NotRun};
    const auto beforeValue = before->value();
    const auto afterValue = after->value();
    const Obstacle method = methodObstacle(beforeRun, *before, afterRun, *after);
    if (!beforeValue || !afterValue)
        return judgeStatuses(method, *before, *after);
    // A program whose output varies anyway cannot be checked.
    if (method == Obstacle::None && before->outputs.size() == 1 && !after->outputs.isEmpty()
        && after->outputs != before->outputs)
        return {.verdict = Verdict::Broken, .hasOtherOutput = true};
    // How many results were checked is no speed, and so has no change.
    if (before->unit.isOfConformance())
        return {.verdict = method == Obstacle::None ? Verdict::Unchanged : Verdict::None, .obstacle = method};

    Judgement judgement{
        .obstacle = method,
        .floor = std::max(noiseFloor(before->id, beforeRun.device.type), noiseFloor(after->id, afterRun.device.type))};
    const double change = relativeChange(*beforeValue, *afterValue, before->unit);
    if (before->unit == after->unit && std::isfinite(change))
        judgement.change = change;
    if (judgement.obstacle == Obstacle::None && !(allowsVerdict(*before) && allowsVerdict(*after)))
        judgement.obstacle = afterRun.tool.isClgauge() ? Obstacle::TooFewPasses : Obstacle::SingleReadings;
    if (judgement.obstacle == Obstacle::None && !judgement.change)
        judgement.obstacle = Obstacle::NoValue;
    if (judgement.obstacle != Obstacle::None)
        return judgement;

    const double spread = std::exp(pairedMargin(beforeRun, *before, afterRun, *after)
                                       .value_or(welchMargin(before->passes, after->passes, after->kernelCount)));
    judgement.interval = {(1 + change) / spread - 1, (1 + change) * spread - 1};
    judgement.verdict = verdictOf(*judgement.interval, judgement.floor);
    return withExcuses(judgement, {beforeRun, *before}, {afterRun, *after});
}

double relativeChange(double before, double after, const Unit& unit)
{
    return (unit.isTime() ? before / after : after / before) - 1;
}

} // namespace clgauge
