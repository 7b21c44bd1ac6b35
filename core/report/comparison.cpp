#include "core/report/comparison.h"

#include "core/analysis/codechange.h"
#include "core/model/text.h"
#include "core/report/codewords.h"
#include "core/report/functionreport.h"
#include "core/report/machinewords.h"
#include "core/report/programwords.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

void addCodeLine(const TestResult& before, const TestResult& after, ReportCell& cell)
{
    const CodeChange change = CodeChange::between(before, after);
    // A test fails in the first shape that it tries, and a hidden shape has been named already.
    const bool isNeedless =
        change.kind == CodeChange::Kind::OtherShape && (!cell.judgement.change || cell.hiddenChange);
    if (!isNeedless)
        cell.explanation = dotted({cell.explanation, CodeWords::line(change)});
}

void judgeCell(const RunSummary& baseline, const ReportCell& before, const RunSummary& run, ReportCell& cell)
{
    const TestSummary* first = before.result ? &baseline.tests[before.positionInRun] : nullptr;
    const TestSummary* second = cell.result ? &run.tests[cell.positionInRun] : nullptr;
    const std::optional<double> inRowsUnit = cell.value;
    static_cast<Conclusion&>(cell) = Conclusion::between(baseline, first, run, second);
    cell.value = inRowsUnit;
    cell.words = Wording::change(cell.judgement, first ? first->unit : Unit{}, before.status, cell.status);
    if (!before.result || !cell.result) {
        if (cell.hasFailed() && cell.isOfConformance)
            cell.words = ReportText::tr("%1, not run before").arg(cell.text);
        if (cell.result && program::isKernel(cell.result->id))
            cell.words = ReportText::tr("not run before");
        cell.remark = ReportText::tr("The test is not in both runs.");
        return;
    }

    const auto reason = [&](Obstacle obstacle) {
        return Wording::reason(obstacle, baseline.tool, *first, run.tool, *second);
    };
    QStringList remarks{reason(cell.judgement.obstacle), MachineWords::remark(cell.judgement)};
    if (cell.judgement.verdict == Verdict::Broken) {
        remarks << cell.note;
        cell.explanation = cell.note;
    }
    // A tool's new version may itself have begun, or ceased, to run a test.
    if (isChange(cell.judgement.verdict)
        && methodObstacle(baseline, *first, run, *second) == Obstacle::OtherToolVersion)
        remarks << reason(Obstacle::OtherToolVersion);
    if (cell.hiddenChange) {
        cell.explanation = Wording::hiddenShape(*before.result, *cell.result, *cell.hiddenChange);
        remarks << cell.explanation;
    }
    if (isChange(cell.judgement.verdict))
        addCodeLine(*before.result, *cell.result, cell);
    cell.remark = joined(remarks, " ");
    if (cell.isOfConformance)
        FunctionReport({before, cell}).describe(cell);
}

Row judgedRow(ReportRow row, const Results& results)
{
    const QList<ReportRun>& runs = results.runs;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        ReportCell& cell = row.cells[run];
        cell.explanation = cell.hasFailed() ? cell.note : QString();
        if (run > 0)
            judgeCell(runs.first().header, row.cells.first(), runs[run].header, cell);
        if (run > 0 && isChange(cell.judgement.verdict))
            cell.explanation = dotted({kernelLine(row, run, results.tests), cell.explanation});
    }
    return std::make_shared<ReportRow>(std::move(row));
}

QList<StandingCount> countsOverAllRuns(const QList<RowGroup>& groups)
{
    QMap<Standing, int> counts;
    for (const RowGroup& group : groups) {
        QSet<Standing> standings;
        for (const ReportCell& cell : group.row->cells.mid(1))
            standings << cell.standing();
        for (const Standing standing : std::as_const(standings)) {
            if (group.row->has(standing))
                ++counts[standing];
        }
    }
    return StandingCount::listOf(counts);
}

QList<StandingCount> countsInRun(const QList<RowGroup>& groups, qsizetype run, bool isRetest)
{
    QMap<Standing, int> counts;
    for (const RowGroup& group : groups) {
        // A re-test leaves out the other rows on purpose.
        if (group.row->cells[run].result || (group.row->cells.first().result && !isRetest))
            ++counts[group.row->cells[run].standing()];
    }
    return StandingCount::listOf(counts);
}

QString extremeInRun(const QList<RowGroup>& groups, qsizetype run)
{
    const RowGroup group =
        std::ranges::min(groups, {}, [&](const RowGroup& each) { return each.row->cells[run].extremity(); });
    const ReportCell& cell = group.row->cells[run];
    if (isWorse(cell.judgement.verdict))
        return ReportText::tr("Worst: %1, %2")
            .arg(group.title, cell.standing() == Standing::Broken && !cell.value ? cell.text : cell.words);
    return cell.standing() == Standing::Faster ? ReportText::tr("Best: %1, %2").arg(group.title, cell.words)
                                               : QString();
}

QString summaryOfRun(const Comparison& comparison, qsizetype run)
{
    const QString reasons = whyNoVerdict(comparison.groups, run);
    QStringList parts;
    for (const StandingCount& count : comparison.runs[run].counts) {
        const bool hasReasons = count.standing == Standing::NoVerdict && !reasons.isEmpty();
        parts << (hasReasons ? ReportText::tr("%1 (%2)").arg(count.words(), reasons) : count.words());
    }
    if (parts.isEmpty())
        return ReportText::tr("No results.");
    return joined({ReportText::tr("%1.").arg(parts.join(ReportText::tr(", "))), extremeInRun(comparison.groups, run)},
                  " ");
}

// Less is worse.
std::pair<Standing, int> severityOf(const ReportRun& run)
{
    const StandingCount first = run.counts.value(0);
    return {first.standing, -first.tests};
}

// Of the runs after the baseline, the last that no other precedes.
qsizetype foremostRun(const QList<ReportRun>& runs, const auto& precedes)
{
    qsizetype foremost = 1;
    for (qsizetype run = 2; run < runs.size(); ++run)
        foremost = precedes(runs[foremost], runs[run]) ? foremost : run;
    return foremost;
}

} // namespace

Comparison Comparison::of(const Results& results)
{
    Comparison comparison{{results.runs}};
    for (const Row& test : results.tests)
        comparison.tests << judgedRow(*test, results);
    comparison.groupByChange();
    comparison.counts = countsOverAllRuns(comparison.groups);
    for (qsizetype i = 1; i < comparison.runs.size(); ++i) {
        ReportRun& run = comparison.runs[i];
        run.counts = countsInRun(comparison.groups, i, !run.header.retestOf.isEmpty());
        run.summary = summaryOfRun(comparison, i);
        if (comparison.runs.size() > 2)
            run.summary = Wording::tagged(run.tag, run.summary);
    }
    return comparison;
}

bool Comparison::hasSlowerOrBroken() const
{
    return std::ranges::any_of(tests, isWorse, &ReportRow::worstVerdict);
}

bool Comparison::leavesOpen() const
{
    const auto isOpen = [](const ReportCell& cell) {
        return cell.judgement.verdict == Verdict::Unclear || cell.judgement.verdict == Verdict::None;
    };
    return std::ranges::any_of(tests, [&](const Row& row) {
        // Among hundreds of kernels, a few are always in doubt.
        return row->cells.first().value && !program::isKernel(row->id)
               && std::ranges::any_of(row->cells.mid(1), isOpen);
    });
}

bool Comparison::isOfLikeWithLike() const
{
    const auto wasTried = [](const ReportCell& cell) { return cell.status && cell.status != Status::Cancelled; };
    for (qsizetype run = 1; run < runs.size(); ++run) {
        const auto isInBoth = [&](const Row& row) { return wasTried(row->cells.first()) && wasTried(row->cells[run]); };
        if (runs[run].header.driver.api != runs.first().header.driver.api || std::ranges::none_of(tests, isInBoth))
            return false;
    }
    return true;
}

QStringList Comparison::causes() const
{
    QStringList lines = programFindings(*this);
    for (qsizetype run = 1; run < runs.size(); ++run) {
        for (const QString& finding : MachineWords::findings(*this, run))
            lines << (runs.size() > 2 ? Wording::tagged(runs[run].tag, finding) : finding);
    }
    return lines;
}

QStringList Comparison::summaries() const
{
    QStringList lines;
    for (qsizetype run = 1; run < runs.size(); ++run) {
        // A short one keeps the last run's line, and those that tell of a loss.
        if (!isShort || run == runs.size() - 1 || isWorse(runs[run].counts.value(0).verdict()))
            lines << runs[run].summary;
    }
    return lines;
}

qsizetype Comparison::worstRun() const
{
    return foremostRun(
        runs, [](const ReportRun& one, const ReportRun& other) { return severityOf(one) < severityOf(other); });
}

qsizetype Comparison::newestRun() const
{
    return foremostRun(runs, [](const ReportRun& one, const ReportRun& other) {
        const int order =
            QVersionNumber::compare(one.header.driver.versionNumber(), other.header.driver.versionNumber());
        return order == 0 ? severityOf(one) < severityOf(other) : order > 0;
    });
}

QString Comparison::lead() const
{
    const ReportRun& newest = runs[newestRun()];
    return ReportText::tr("%1 against %2: %3.").arg(newest.barName, runs.first().barName, inWords(newest.counts));
}

QString whyNoVerdict(const QList<RowGroup>& groups, std::optional<qsizetype> run)
{
    QMap<Obstacle, QString> reasons;
    for (const RowGroup& group : groups) {
        for (const ReportCell& cell : run ? group.row->cells.mid(*run, 1) : group.row->cells) {
            if (cell.judgement.verdict == Verdict::None && cell.judgement.change)
                reasons.insert(cell.judgement.obstacle, Wording::obstacle(cell.judgement.obstacle));
        }
    }
    return reasons.values().join(ReportText::tr(", "));
}

} // namespace clgauge
