#include "core/report/buildreport.h"

#include "core/analysis/devicematch.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/command.h"
#include "core/report/privacy.h"
#include "core/report/rows.h"
#include "core/report/summary.h"
#include "core/report/sweeps.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class RunText
{
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    static QString device(const RunHeader& run)
    {
        const QString name = oneLine(run.device.name, 120);
        return name.isEmpty() ? tr("Unknown device") : name;
    }

    static QString title(const QList<Run>& runs, bool ofOneDevice)
    {
        QStringList names;
        for (const Run& run : runs)
            names << device(run);
        names.removeDuplicates();
        // Drivers decorate one card's name each in their own way.
        if (ofOneDevice)
            return names.size() > 1 ? plainDeviceName(names.last()) : names.last();
        return names.size() > 2 ? tr("Different devices") : names.join(tr(" vs. "));
    }

    static QString name(const Run& run, const QList<Run>& runs, bool ofOneDevice)
    {
        QString name = oneLine(run.driver.displayName(), 160);
        QStringList marks;
        if (!run.driver.name.isEmpty() && !run.driver.version.isEmpty() && !name.contains(run.driver.version))
            marks << oneLine(run.driver.version, 160);
        const auto isOtherBuild = [&](const Run& other) {
            return other.driver.version == run.driver.version && !other.driver.isSameBuild(run.driver);
        };
        if (std::ranges::any_of(runs, isOtherBuild))
            marks << tr("build %1").arg(oneLine(run.driver.buildId.left(7)));
        if (!run.tool.isClgauge())
            marks << tr("by %1").arg(oneLine(run.tool.name, 40));
        if (!run.retestOf.isEmpty())
            marks << tr("re-test");
        if (!marks.isEmpty())
            name = tr("%1 (%2)").arg(name, marks.join(tr(", ")));
        if (!ofOneDevice)
            name = tr("%1, %2").arg(device(run), name);
        const QString label = oneLine(run.label, 160);
        return label.isEmpty() ? name : QStringLiteral("%1 – %2").arg(name, label);
    }

    static QString details(const Run& run)
    {
        const QString passes = run.tool.isClgauge() ? Wording::passes(passesMade(run)) : tr("single readings");
        return QStringList{Wording::tool(run.tool), passes, Wording::date(run.created)}.join(tr(", "));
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

private:
    static int passesMade(const Run& run)
    {
        int made = 0;
        for (const TestResult& result : run.results) {
            const auto isMade = [](const Reading& reading) { return reading.status != Status::Cancelled; };
            made = std::max<int>(made, std::ranges::count_if(result.readings, isMade));
        }
        return made;
    }
};

QList<Fact> systemFacts(const Run& run)
{
    QList<Fact> facts = describeSystem(run.system);
    for (Fact& fact : facts)
        fact = {oneLine(fact.label, 60), oneLine(fact.value, 120)};
    return facts;
}

} // namespace

Report buildReport(QList<Run> runs, const Catalog& catalog, Audience audience)
{
    if (runs.isEmpty())
        throw Error(RunText::tr("There is no run to show."));
    // Decided first, because anonymizing removes what tells two cards of one name apart.
    const bool ofOneDevice = std::all_of(runs.cbegin() + 1, runs.cend(),
                                         [&](const Run& run) { return isSameDevice(runs.constFirst(), run); });
    if (audience == Audience::Public) {
        for (Run& run : runs)
            run = anonymized(run);
    }

    Report report{.title = RunText::title(runs, ofOneDevice)};
    for (const Run& run : std::as_const(runs)) {
        report.runs << ReportRun{.header = run,
                                 .tag = Wording::runTag(report.runs.size(), runs.size()),
                                 .name = RunText::name(run, runs, ofOneDevice),
                                 .details = RunText::details(run),
                                 .system = systemFacts(run),
                                 .command = repeatCommand(run, catalog),
                                 .sensors = run.sensors};
        if (const QString& command = report.runs.last().command; !command.isEmpty())
            report.commands << command;
    }
    report.commands.removeDuplicates();
    report.system = RunText::systemLines(report.runs, ofOneDevice);

    report.metrics = metricRows(runs, catalog);
    report.sweeps = sweepsOf(report.metrics, catalog);
    report.rows = report.metrics;
    report.rows.removeIf([](const ReportRow& row) { return metric::sweepPoint(row.id).has_value(); });
    sortWorstFirst(report.rows);

    report.summary = Summary::lines(report);
    report.alsoChanged = Summary::alsoChanged(report, runs);
    report.warnings = Summary::warnings(report, ofOneDevice);
    return report;
}

} // namespace clgauge
