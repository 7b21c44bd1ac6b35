#include "ui/sidebar/runlines.h"

#include "core/catalog/catalog.h"
#include "core/catalog/testfacts.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"

namespace clgauge {

RunLines RunLines::of(const RunId& runId, const Library& library)
{
    const RunSummary* run = library.find(runId);
    if (!run)
        return {};
    const QString date =
        run->created.isValid() ? Wording::date(run->created, library.needsSeconds(*run)) : tr("No date");
    const QString day = run->created.isValid() ? date.section(u' ', 0, 0) : date;
    const auto failures = static_cast<int>(std::ranges::count_if(run->tests, &TestSummary::countsAsFailed));
    const QString failed = failures > 0 ? tr("%n failed", nullptr, failures) : QString();
    const QString count = failures > 0 ? failed : tr("%n test(s)", nullptr, static_cast<int>(run->tests.size()));
    return {.title = run->label.isEmpty() ? date : run->label,
            .detail = dotted({run->label.isEmpty() ? QString() : date, passesText(*run), stateText(*run), count}),
            .compact = dotted({run->label, day, stateText(*run), failed, passesText(*run)}),
            .isTrouble = failures > 0 || run->path.isEmpty() || run->state == RunState::Died};
}

QString RunLines::passesText(const RunSummary& run)
{
    if (run.isOfStability())
        return Catalog::groupTitle(metric::group(stability::memoryId));
    if (!run.tool.isClgauge())
        return run.tool.name;
    if (!run.retestOf.isEmpty())
        return tr("Re-test");
    const auto preset = presetWith(run.passes);
    return preset ? displayName(*preset) : Wording::passes(run.passes);
}

QString RunLines::stateText(const RunSummary& run)
{
    if (run.path.isEmpty())
        return tr("not saved");
    constexpr std::array states{"", QT_TR_NOOP("being measured"), QT_TR_NOOP("stopped"), QT_TR_NOOP("given up"),
                                QT_TR_NOOP("died")};
    return run.state == RunState::Finished ? QString() : tr(states.at(static_cast<std::size_t>(run.state)));
}

} // namespace clgauge
