#include "core/report/summary.h"

#include "core/analysis/disturbance.h"
#include "core/analysis/toolversion.h"
#include "core/model/text.h"
#include "core/report/machinewords.h"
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

QStringList Summary::causes(const Report& report)
{
    QStringList lines;
    for (qsizetype run = 1; run < report.runs.size(); ++run) {
        for (const QString& finding : MachineWords::findings(report, run))
            lines << (report.runs.size() > 2 ? tagged(report.runs[run], finding) : finding);
    }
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
    QMap<Obstacle, QString> reasons;
    for (const RowGroup& group : report.groups) {
        const Judgement& judgement = group.row.cells[run].judgement;
        if (judgement.verdict == Verdict::None && judgement.change)
            reasons.insert(judgement.obstacle, Wording::obstacle(judgement.obstacle));
    }
    QStringList parts;
    for (const OutcomeCount& count : report.runs[run].counts) {
        const bool hasReasons = count.outcome == Outcome::NoVerdict && !reasons.isEmpty();
        parts << (hasReasons ? tr("%1 (%2)").arg(count.words(), reasons.values().join(tr(", "))) : count.words());
    }
    if (parts.isEmpty())
        return tr("No results.");
    return (tr("%1.").arg(parts.join(tr(", "))) + u' ' + extreme(report, run)).trimmed();
}

QString Summary::extreme(const Report& report, qsizetype run)
{
    const RowGroup& group = *std::ranges::min_element(report.groups, {}, [&](const RowGroup& each) {
        return std::pair(each.row.cells[run].outcome(), -each.row.cells[run].magnitude());
    });
    const ReportCell& cell = group.row.cells[run];
    if (isWorse(cell.judgement.verdict))
        return tr("Worst: %1, %2").arg(group.title, cell.outcome() == Outcome::Broken ? cell.text : cell.words);
    return cell.outcome() == Outcome::Faster ? tr("Best: %1, %2").arg(group.title, cell.words) : QString();
}

QStringList Summary::warnings(const Report& report)
{
    const bool hasBaseline = report.isComparison() && !report.isVersus;
    QStringList warnings = hasBaseline ? methodWarnings(report) : QStringList();
    const bool needsPasses = hasBaseline && std::ranges::any_of(report.metrics, &ReportRow::hasPace);
    for (qsizetype run = 0; run < report.runs.size(); ++run) {
        for (const QString& warning : runWarnings(report.runs[run], run == 0 && needsPasses))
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
        const Obstacle method = methodObstacle(report.runs.first().header, {}, report.runs[run].header, {});
        if (method == Obstacle::OtherApi) {
            warnings << tr(
                "Different methods: Vulkan and OpenCL run other code through other compilers, so the changes "
                "are shown without verdicts.");
        } else if (isOtherMethod(method)) {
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
    if (header.state == RunState::Running)
        warnings << tr("The run is still being measured.");

    const Disturbance& disturbance = run.disturbance;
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
