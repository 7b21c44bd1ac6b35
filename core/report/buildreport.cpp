#include "core/report/buildreport.h"

#include "core/analysis/devicematch.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/comparison/alsochanged.h"
#include "core/report/comparison/groups.h"
#include "core/report/comparison/tags.h"
#include "core/report/comparison/versus.h"
#include "core/report/overview/specifications.h"
#include "core/report/privacy.h"
#include "core/report/repeatcommand.h"
#include "core/report/rows.h"
#include "core/report/runnames.h"
#include "core/report/summary.h"
#include "core/report/sweeps.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class RunText
{
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    static QString details(const Run& run, int passesMade, const QList<Run>& runs)
    {
        const QString passes = run.tool.isClgauge() ? Wording::passes(passesMade) : tr("single readings");
        const bool withSeconds = std::ranges::any_of(runs, [&](const Run& other) { return run.isSecondsFrom(other); });
        return QStringList{Wording::tool(run.tool), passes, Wording::date(run.created, withSeconds)}.join(tr(", "));
    }

    // Where "Also changed" can tell the rest, the baseline's system is enough.
    static QStringList systemLines(const QList<ReportRun>& runs, bool ofOneDevice)
    {
        QStringList lines;
        QStringList seen;
        for (const ReportRun& run : runs) {
            QStringList parts;
            for (const Fact& fact : run.system.mid(0, 20))
                parts << fact.label + u' ' + fact.value;
            const QString text = parts.join(tr(", "));
            if (text.isEmpty() || seen.contains(text) || (ofOneDevice && !seen.isEmpty()))
                continue;
            seen << text;
            const bool isShared = std::ranges::all_of(runs, [&](const ReportRun& other) {
                return std::ranges::equal(other.system, run.system, {}, &Fact::value, &Fact::value);
            });
            lines << (isShared ? tr("System: %1").arg(text) : tr("System (%1): %2").arg(run.tag, text));
        }
        return lines;
    }
};

QList<Fact> systemFacts(const Run& run)
{
    QList<Fact> facts = describeSystem(run.system);
    for (Fact& fact : facts)
        fact = {oneLine(fact.label, 60), oneLine(fact.value, 120)};
    return facts;
}

void fillFromMetrics(Report& report, const Catalog& catalog)
{
    report.sweeps = sweepsOf(report.metrics, catalog);
    report.rows = report.metrics;
    report.rows.removeIf([](const ReportRow& row) { return metric::sweepPoint(row.id).has_value(); });
    std::ranges::stable_sort(report.rows, {}, severityOf);
    report.groups = groupsOf(report);
    if (report.isComparison())
        report.counts = countsOf(report.groups);
    for (qsizetype run = 1; run < report.runs.size(); ++run)
        report.runs[run].counts = countsOf(report.groups, run, !report.runs[run].header.retestOf.isEmpty());
    report.causes = Summary::causes(report);
    report.summary = Summary::lines(report);
}

} // namespace

Report buildReport(QList<Run> runs, const Catalog& catalog, Audience audience)
{
    if (runs.isEmpty())
        throw Error(RunText::tr("There is no run to show."));
    // Decided first, because anonymizing removes what tells two cards of one name apart.
    const bool ofOneDevice = std::all_of(runs.cbegin() + 1, runs.cend(),
                                         [&](const Run& run) { return isSameDevice(runs.constFirst(), run); });
    if (audience == Audience::Public)
        runs = anonymized(runs);

    Report report{.title = RunNames::title(runs, ofOneDevice),
                  .subtitle = driversInBrief(runs, ofOneDevice),
                  .isVersus = !ofOneDevice};
    const QStringList tags = runTags(runs, ofOneDevice);
    const QStringList names = RunNames::inReport(runs, ofOneDevice);
    QList<RunSummary> summaries;
    for (const Run& run : std::as_const(runs)) {
        const RunSummary& summary = summaries.emplaceBack(RunSummary::of(run, {}));
        const int passesMade = summary.passesMade();
        report.runs << ReportRun{.header = run,
                                 .tag = tags[report.runs.size()],
                                 .name = names[report.runs.size()],
                                 .details = RunText::details(run, passesMade, runs),
                                 .passesMade = passesMade,
                                 .system = systemFacts(run),
                                 .sensors = run.sensors,
                                 .disturbance = disturbanceOf(run),
                                 .startCelsius = summary.circumstances.startCelsius};
    }
    report.commands = repeatCommands(runs, catalog, ofOneDevice);
    report.system = RunText::systemLines(report.runs, ofOneDevice);

    report.metrics = metricRows(runs, summaries, catalog);
    if (report.isVersus) {
        Versus::fill(report, catalog);
    } else {
        fillFromMetrics(report, catalog);
        report.alsoChanged = alsoChangedLines(runs, tags);
    }
    report.warnings = Summary::warnings(report);
    if (runs.size() == 1) {
        report.overview = Overview::of(runs.first(), catalog);
        report.specifications = specificationsOf(runs.first());
    }
    return report;
}

Report buildDeviceReport(const Run& run)
{
    const QList<Run> runs{anonymized(run)};
    return {.title = RunNames::title(runs, true),
            .subtitle = driversInBrief(runs, true),
            .specifications = specificationsOf(runs.first())};
}

} // namespace clgauge
