#include "app/commands/measuring.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/output.h"
#include "app/commands/progressdisplay.h"
#include "app/commands/runplan.h"
#include "core/diagnosis/doctor.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/model/text.h"
#include "core/platform/filecontent.h"
#include "core/platform/interrupts.h"
#include "core/report/machinewords.h"
#include "core/report/repeatcommand.h"
#include "core/report/stabilitywords.h"
#include "core/store/baseline.h"
#include "core/store/library.h"

#include <QEventLoop>
#include <QFileInfo>

namespace clgauge {
namespace {

class Measuring
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static QStringList copyPaths(const QCommandLineParser& parser, qsizetype count)
    {
        const QString path = parser.value("output");
        if (!parser.isSet("output") || count == 1 || isStream(path))
            return QStringList(parser.isSet("output") ? count : 0, path);
        const QString suffix = QFileInfo(path).suffix();
        const qsizetype stemLength = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
        QStringList paths;
        while (paths.size() < count)
            paths << QString(path).insert(stemLength, u'-' + QString::number(paths.size() + 1));
        return paths;
    }

    static QList<RunSnapshot> measure(const Plan& plan)
    {
        Measurement measurement({});
        ProgressDisplay display;
        QList<RunSnapshot> snapshots;
        QEventLoop loop;
        const Interrupts interrupts([&] { measurement.stop(); });
        QObject::connect(&measurement, &Measurement::obstructed, [](const std::optional<Obstruction>& found) {
            if (found) {
                printMessage(MachineWords::neighbours(found->programs, found->device) + u' '
                             + tr("Measuring goes on, and a change that this could explain will be unclear."));
            }
        });
        QObject::connect(&measurement, &Measurement::progressed,
                         [&](const MeasurementProgress& progress) { display.show(progress); });
        QObject::connect(&measurement, &Measurement::finished, [&](const QList<RunSnapshot>& runs) {
            snapshots = runs;
            loop.quit();
        });
        measurement.start(plan);
        loop.exec();
        display.finish(snapshots);
        return snapshots;
    }

    static bool writeCopies(const QList<RunSnapshot>& snapshots, const QStringList& paths)
    {
        bool wroteAll = true;
        QByteArray lines;
        for (qsizetype i = 0; i < paths.size(); ++i) {
            try {
                if (!isStream(paths[i])) {
                    RunStore().writeCopy(paths[i], snapshots[i].run);
                    continue;
                }
                // All at once, since a pipe's reader ends when it is closed.
                lines += runToJson(snapshots[i].run);
                if (i + 1 == paths.size())
                    writeFile(paths[i], lines);
            } catch (const Error& error) {
                printMessage(error.message());
                wroteAll = false;
            }
        }
        return wroteAll;
    }

    static void sayWhatComesNext(const RunSnapshot& snapshot, const QList<RunSummary>& cardRuns, bool knowsAll)
    {
        constexpr int lastLines = 8;
        for (const TestResult& result : snapshot.run.results) {
            if (const QString log =
                    result.program && isFailure(result.status()) ? result.decisiveReading()->log : QString();
                !log.isEmpty())
                printMessage(tr("The end of what %1 printed:").arg(result.title) + u'\n'
                             + log.section(u'\n', -lastLines));
        }
        if (snapshot.path.isEmpty())
            return;
        printMessage(tr("Saved as %1").arg(snapshot.path));
        if (snapshot.run.hasFailure() && !snapshot.run.stability)
            printMessage(tr("For the driver's developers: clgauge bug-report %1").arg(shellWord(snapshot.path)));
        if (const RunSummary* baseline = baselineFor(RunSummary::of(snapshot.run, snapshot.path), cardRuns))
            printMessage(tr("To see what changed: clgauge compare %1 %2")
                             .arg(shellWord(baseline->path), shellWord(snapshot.path)));
        if (knowsAll && !snapshot.run.stability && hasOnlyQuickRuns(snapshot.run.driver, cardRuns))
            printMessage(tr("Verdicts need five passes. Make a Standard run before you change this driver."));
    }
};

} // namespace

void declareMeasuringOptions(QCommandLineParser& parser)
{
    declareDeviceOptions(parser);
    parser.addOption(
        {"output",
         Measuring::tr("Write a copy of the saved run. With several devices, -1, -2 go before its extension."),
         CommandText::tr("FILE")});
    declareFormatOption(parser);
}

Measured carryOut(const QCommandLineParser& parser, Plan plan, const std::function<void(const QList<Run>&)>& print)
{
    const QStringList copies = Measuring::copyPaths(parser, plan.runs.size());
    Library library;
    for (const QString& path : copies)
        library.store().checkCopyPath(path);

    // Saved runs give only advice here, which is not worth a wait.
    library.scanFor(std::chrono::milliseconds(100));
    for (const Finding& finding : diagnose(StoreContents{library.runs()})) {
        if (finding.kind == FindingKind::DiedRun && !parser.optionNames().contains("resume"))
            printMessage(finding.what + u' ' + finding.advice);
    }
    for (PlannedRun& planned : plan.runs) {
        if (parser.isSet("label"))
            planned.run.label = parser.value("label");
        printMessage(Measuring::tr("Measuring %1.").arg(planned.device.title()));
    }
    if (plan.runs.first().run.stability)
        printMessage(stabilityWarning());

    const QList<RunSnapshot> snapshots = Measuring::measure(plan);
    // Before anything that a closed pipe could end.
    Measured measured{.areCopied = Measuring::writeCopies(snapshots, copies)};
    for (const RunSnapshot& snapshot : snapshots) {
        measured.runs << snapshot.run;
        measured.areSaved = measured.areSaved && (snapshot.saveError.isEmpty() || !copies.isEmpty());
    }
    if (parser.isSet("format") || !isStandardOutput(parser.value("output")))
        print(measured.runs);
    const bool knowsAll = library.scanFor(std::chrono::milliseconds(1000));
    for (const RunSnapshot& snapshot : snapshots)
        Measuring::sayWhatComesNext(snapshot, library.runsOf(library.cardKeyOf(snapshot.run)), knowsAll);
    return measured;
}

} // namespace clgauge
