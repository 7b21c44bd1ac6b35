#include "core/report/warnings.h"

#include "core/analysis/toolversion.h"
#include "core/model/text.h"
#include "core/report/programwords.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

QStringList methodWarnings(const Comparison& comparison)
{
    QStringList warnings;
    const RunHeader& baseline = comparison.runs.first().header;
    for (qsizetype run = 1; run < comparison.runs.size(); ++run) {
        const Tool& tool = comparison.runs[run].header.tool;
        const auto differs = [&](const Row& row) {
            const Obstacle obstacle = row->cells[run].judgement.obstacle;
            return isOtherMethod(obstacle) && obstacle != Obstacle::OtherProgram;
        };
        const Obstacle method = methodObstacle(baseline, {}, comparison.runs[run].header, {});
        if (method == Obstacle::OtherApi) {
            warnings << ReportText::tr(
                "Different methods: Vulkan and OpenCL run other code through other compilers, so the changes "
                "are shown without verdicts.");
        } else if (isOtherMethod(method)) {
            warnings << ReportText::tr(
                            "Different methods: %1 and %2 measure differently, so the change between them says nothing "
                            "about the driver.")
                            .arg(Wording::tool(baseline.tool), Wording::tool(tool));
        } else if (std::ranges::any_of(comparison.tests, differs)) {
            warnings << ReportText::tr(
                "Different methods: some tests, or the library that they call, changed between the runs. "
                "Those rows say nothing about the driver.");
        } else if (isVersionInferred(baseline.tool) || isVersionInferred(tool)) {
            warnings << ReportText::tr(
                            "The output does not say which version of %1 measured. If the versions differ, part of a "
                            "change may come from the tool.")
                            .arg(oneLine(tool.name, 40));
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

QStringList shortBaseline(const Comparison& comparison)
{
    const ReportRun& baseline = comparison.runs.first();
    const int passes = baseline.header.passesMade();
    if (!baseline.header.tool.isClgauge() || areEnoughPasses(passes)
        || std::ranges::none_of(comparison.tests, &ReportRow::hasPace))
        return {};
    const QString warning =
        ReportText::tr("A baseline of %1 cannot tell a change from noise. Make a Standard run while its driver is "
                       "still installed.");
    return {Wording::tagged(baseline.tag, warning.arg(Wording::passes(passes)))};
}

QStringList hiddenShapes(const Comparison& comparison)
{
    constexpr int mostNamed = 4;
    QStringList titles;
    for (const RowGroup& group : comparison.unfolded()) {
        const auto hides = [](const ReportCell& cell) { return cell.hiddenChange.has_value(); };
        if (!group.row->isSweep && std::ranges::any_of(group.row->cells, hides))
            titles << group.title;
    }
    if (titles.isEmpty())
        return {};
    if (titles.size() > mostNamed)
        titles = titles.mid(0, mostNamed) << ReportText::tr("%n more", "tests", titles.size() - mostNamed);
    return {ReportText::tr("%1: the kernel shape that won before has slowed or failed, and another hides that.")
                .arg(titles.join(ReportText::tr(", ")))};
}

QStringList warningsOfRun(const RunHeader& run, const Disturbance& disturbance)
{
    QStringList warnings;
    if (run.state == RunState::Cancelled)
        warnings << ReportText::tr("The run was stopped early.");
    // The note says why it was given up, or what may have slowed it.
    if (run.tool.isClgauge() && !run.note.isEmpty())
        warnings << oneLine(run.note.translated(), 400);
    if (run.state == RunState::GivenUp && run.note.isEmpty())
        warnings << ReportText::tr("The run was given up.");
    if (run.state == RunState::Died)
        warnings << ReportText::tr("The run ended abruptly.");
    if (run.state == RunState::Running)
        warnings << ReportText::tr("The run is still being measured.");

    QStringList causes;
    for (const Throttle cause : disturbance.causes)
        causes << displayName(cause);
    if (disturbance.throttled > 0) {
        warnings << ReportText::tr("The device was throttled for %1 of the run (%2).")
                        .arg(Wording::percent(disturbance.throttled), causes.join(ReportText::tr(", ")));
    }
    if (disturbance.otherLoad > 0)
        warnings << ReportText::tr("Another program used the device for %1 of the run.")
                        .arg(Wording::percent(disturbance.otherLoad));
    return warnings;
}

} // namespace

QStringList warningsOf(const Results& results)
{
    QStringList warnings;
    for (const ReportRun& run : results.runs) {
        for (const QString& warning : warningsOfRun(run.header, run.disturbance))
            warnings << (results.runs.size() > 1 ? Wording::tagged(run.tag, warning) : warning);
    }
    return warnings + programRemarks(results);
}

QStringList warningsOf(const Comparison& comparison)
{
    return methodWarnings(comparison) + shortBaseline(comparison) + warningsOf(static_cast<const Results&>(comparison))
           + hiddenShapes(comparison);
}

} // namespace clgauge
