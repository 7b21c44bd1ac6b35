#include "core/report/summary.h"

#include "core/analysis/disturbance.h"
#include "core/analysis/toolversion.h"
#include "core/model/text.h"
#include "core/report/wording.h"

namespace clgauge {

QStringList Summary::lines(const Report& report)
{
    if (!report.isComparison())
        return {ofRun(report)};
    if (report.runs.size() == 2)
        return {ofComparison(report, 1)};
    QStringList lines;
    for (qsizetype run = 1; run < report.runs.size(); ++run)
        lines << tagged(report.runs[run], ofComparison(report, run));
    return lines;
}

QString Summary::ofRun(const Report& report)
{
    QMap<Status, int> counts;
    for (const ReportRow& row : report.metrics) {
        if (const auto& result = row.cells.first().result)
            ++counts[isFailure(result->status()) ? Status::Error : result->status()];
    }
    QStringList parts;
    // Other tools do not check what their kernels computed.
    if (const int count = counts[Status::Ok]) {
        parts << (report.runs.first().header.tool.isClgauge() ? tr("%n measured and checked", nullptr, count)
                                                              : tr("%n measured", nullptr, count));
    }
    if (const int count = counts[Status::Error])
        parts << tr("%n failed", nullptr, count);
    if (const int count = counts[Status::Unsupported])
        parts << tr("%n unsupported", nullptr, count);
    if (const int count = counts[Status::ZeroCopy])
        parts << tr("%n zero-copy", nullptr, count);
    if (const int count = counts[Status::Cancelled])
        parts << tr("%n cancelled", nullptr, count);
    return parts.isEmpty() ? tr("No results.") : tr("Tests: %1.").arg(parts.join(tr(", ")));
}

QString Summary::ofComparison(const Report& report, qsizetype run)
{
    QMap<Verdict, int> counts;
    QMap<Obstacle, int> obstacles;
    int unpaired = 0;
    // A re-test leaves out the other rows on purpose.
    const bool isRetest = !report.runs[run].header.retestOf.isEmpty();
    const auto isInPair = [&](const ReportRow& row) {
        return row.cells[run].result || (row.cells.first().result && !isRetest);
    };
    for (const ReportRow& row : report.rows) {
        const Judgement& judgement = row.cells[run].judgement;
        if (!isInPair(row))
            continue;
        ++(judgement.obstacle == Obstacle::NotRun ? unpaired : counts[judgement.verdict]);
        if (judgement.verdict == Verdict::None && judgement.change)
            ++obstacles[judgement.obstacle];
    }
    for (const ReportSweep& sweep : report.sweeps) {
        if (std::ranges::any_of(sweep.points, isInPair))
            ++counts[sweep.verdicts[run]];
    }

    QStringList parts;
    for (const Verdict verdict : {Verdict::Slower, Verdict::Broken, Verdict::Faster, Verdict::Fixed, Verdict::Unclear,
                                  Verdict::Unchanged, Verdict::None}) {
        if (const int count = counts.value(verdict))
            parts << verdictCount(verdict, count);
    }
    QStringList reasons;
    for (const Obstacle obstacle : obstacles.keys())
        reasons << Wording::obstacle(obstacle);
    if (!reasons.isEmpty())
        parts.last() = tr("%1 (%2)").arg(parts.last(), reasons.join(tr(", ")));
    if (unpaired > 0)
        parts << tr("%n in one run only", nullptr, unpaired);
    if (parts.isEmpty())
        return tr("No results.");
    return (tr("%1.").arg(parts.join(tr(", "))) + u' ' + extreme(report, run)).trimmed();
}

QString Summary::verdictCount(Verdict verdict, int count)
{
    switch (verdict) {
    case Verdict::Broken:
        return tr("%n broken", nullptr, count);
    case Verdict::Slower:
        return tr("%n slower", nullptr, count);
    case Verdict::Faster:
        return tr("%n faster", nullptr, count);
    case Verdict::Fixed:
        return tr("%n fixed", nullptr, count);
    case Verdict::Unclear:
        return tr("%n unclear", nullptr, count);
    case Verdict::Unchanged:
        return tr("%n unchanged", nullptr, count);
    case Verdict::None:
        break;
    }
    return tr("%n without a verdict", nullptr, count);
}

QString Summary::extreme(const Report& report, qsizetype run)
{
    const auto change = [&](const ReportRow& row) {
        const Judgement& judgement = row.cells[run].judgement;
        return isChange(judgement.verdict) ? judgement.change.value_or(0) : 0;
    };
    const auto [worst, best] = std::ranges::minmax_element(report.metrics, {}, change);
    const auto amount = [&](const ReportRow& row) {
        return Wording::isSeveralfold(change(row)) ? row.cells[run].words : Wording::signedPercent(change(row));
    };
    if (change(*worst) < 0)
        return tr("Worst: %1, %2").arg(worst->title, amount(*worst));
    const auto broken = std::ranges::find(report.metrics, Verdict::Broken,
                                          [&](const ReportRow& row) { return row.cells[run].judgement.verdict; });
    if (broken != report.metrics.end())
        return tr("Worst: %1, %2").arg(broken->title, broken->cells[run].words);
    if (change(*best) > 0)
        return tr("Best: %1, %2").arg(best->title, amount(*best));
    return {};
}

QStringList Summary::alsoChanged(const Report& report, const QList<Run>& runs)
{
    constexpr int maxNamed = 12;
    QStringList lines;
    for (qsizetype run = 1; run < runs.size(); ++run) {
        const QList<Difference> differences = clgauge::alsoChanged(runs.first(), runs[run]);
        QStringList parts;
        for (const Difference& difference : differences.mid(0, maxNamed)) {
            parts << QStringLiteral("%1 %2 → %3")
                         .arg(oneLine(difference.label, 60), oneLine(difference.before, 80),
                              oneLine(difference.after, 80));
        }
        if (differences.size() > maxNamed)
            parts << tr("%n more", "differences", differences.size() - maxNamed);
        if (parts.isEmpty())
            continue;
        lines << (runs.size() == 2 ? tr("Also changed: %1").arg(parts.join(tr(", ")))
                                   : tr("Also changed in %1: %2").arg(report.runs[run].tag, parts.join(tr(", "))));
    }
    return lines;
}

QStringList Summary::warnings(const Report& report, bool ofOneDevice)
{
    QStringList warnings;
    if (!ofOneDevice)
        warnings << tr("These are different devices, so a change is not the driver's alone.");
    warnings << methodWarnings(report);
    for (qsizetype run = 0; run < report.runs.size(); ++run) {
        for (const QString& warning : runWarnings(report.runs[run], run == 0 && report.isComparison()))
            warnings << (report.isComparison() ? tagged(report.runs[run], warning) : warning);
    }
    constexpr int maxHiddenShapes = 4;
    QStringList hidden;
    for (const ReportRow& row : report.rows) {
        if (std::ranges::any_of(row.cells, &ReportCell::hidesShape))
            hidden << row.title;
    }
    if (hidden.size() > maxHiddenShapes)
        hidden = hidden.mid(0, maxHiddenShapes) << tr("%n more", "tests", hidden.size() - maxHiddenShapes);
    if (!hidden.isEmpty()) {
        warnings << tr("%1: the kernel shape that won before has slowed or failed, and another hides that.")
                        .arg(hidden.join(tr(", ")));
    }
    return warnings;
}

QStringList Summary::methodWarnings(const Report& report)
{
    QStringList warnings;
    const Tool& baseline = report.runs.first().header.tool;
    for (qsizetype run = 1; run < report.runs.size(); ++run) {
        const Tool& tool = report.runs[run].header.tool;
        const auto differs = [&](const ReportRow& row) { return isOtherMethod(row.cells[run].judgement.obstacle); };
        if (isOtherMethod(methodObstacle(baseline, {}, tool, {}))) {
            warnings << tr("Different methods: %1 and %2 measure differently, so the change between them says nothing "
                           "about the driver.")
                            .arg(Wording::tool(baseline), Wording::tool(tool));
        } else if (std::ranges::any_of(report.metrics, differs)) {
            warnings << tr("Different methods: some tests, or the library that they call, changed between the runs. "
                           "Those rows say nothing about the driver.");
        } else if (isVersionInferred(baseline) || isVersionInferred(tool)) {
            warnings << tr("The output does not say which version of %1 measured. If the versions differ, part of a "
                           "change may come from the tool.")
                            .arg(oneLine(tool.name, 40));
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

QStringList Summary::runWarnings(const ReportRun& run, bool isBaseline)
{
    QStringList warnings;
    const RunHeader& header = run.header;
    if (isBaseline && header.tool.isClgauge() && run.passesMade < minimumPasses) {
        warnings << tr("A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is "
                       "still installed.")
                        .arg(Wording::passes(run.passesMade));
    }
    if (header.state == RunState::Cancelled)
        warnings << tr("The run was stopped early.");
    // Why it was given up, or what may have slowed it.
    if (header.tool.isClgauge() && !header.note.isEmpty())
        warnings << oneLine(header.note.translated(), 400);
    if (header.state == RunState::GivenUp && header.note.isEmpty())
        warnings << tr("The run was given up.");
    if (header.state == RunState::Died)
        warnings << tr("The run ended abruptly.");

    const Disturbance disturbance = disturbanceOf(run.sensors);
    QStringList causes;
    for (const Throttle cause : disturbance.causes)
        causes << displayName(cause);
    if (disturbance.throttled > 0) {
        warnings << tr("The device was throttled for %1 of the run (%2).")
                        .arg(Wording::percent(disturbance.throttled), causes.join(tr(", ")));
    }
    if (disturbance.otherLoad > 0)
        warnings
            << tr("Another program used the device for %1 of the run.").arg(Wording::percent(disturbance.otherLoad));
    return warnings;
}

QString Summary::tagged(const ReportRun& run, const QString& text)
{
    return tr("%1: %2").arg(run.tag, text);
}

} // namespace clgauge
