#include "core/report/buildreport.h"
#include "core/report/repeatcommand.h"
#include "core/report/rowchoice.h"
#include "core/report/table.h"
#include "core/report/wording.h"
#include "tests/core/report/parts.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QProcess>

using namespace clgauge;

class ReportTest : public QObject
{
    Q_OBJECT

    static TestResult steady(const QString& id, double value, int passes = 7)
    {
        return test::okResult(id, QList<double>(passes, value));
    }

    static Catalog catalog()
    {
        QList<TestInfo> tests;
        for (const char* id : {"fp32.x1", "fp32.x2", "fp32.x4", "fp64.x1"})
            tests << TestInfo{id, QString(id).left(4)};
        return Catalog(tests << TestInfo{"blas.sgemm.nt", "SGEMM NT"});
    }

    static QList<Run> update()
    {
        Run before = test::madeUpRun("550", {steady("fp32.x1", 10), steady("fp32.x2", 20), steady("fp32.x4", 30),
                                             steady("fp64.x1", 980), steady("blas.sgemm.nt", 21400)});
        Run after = test::madeUpRun("560", {steady("fp32.x1", 10), steady("fp32.x2", 25), steady("fp32.x4", 30),
                                            test::resultWithStatus("fp64.x1", Status::BuildFailed, "no __subdf3"),
                                            steady("blas.sgemm.nt", 18800)});
        before.system.kernel = "6.8";
        after.system.kernel = "6.11";
        return {before, after};
    }

    static QStringList idsOf(const QList<ReportRow>& rows)
    {
        QStringList ids;
        for (const ReportRow& row : rows)
            ids << row.id;
        return ids;
    }

private slots:
    void anIntervalWhoseEndsReadAlikeIsOneFigure()
    {
        const Unit unit = steady("fp32.x1", 10).unit;
        QCOMPARE(Wording::interval({-0.142, -0.139}, unit), "−14%");
        QCOMPARE(Wording::interval({-0.152, -0.139}, unit), "−15% to −14%");
    }

    void tellsWhatChangedWorstFirst()
    {
        const Report report = buildReport(update(), catalog());
        QCOMPARE(report.heading.summary,
                 QStringList{"1 broken, 1 slower, 1 faster, 1 unchanged. Worst: fp64 ×1, Build failed"});
        QCOMPARE(report.heading.alsoChanged, QStringList{"Also changed: kernel 6.8 → 6.11"});
        QCOMPARE(report.heading.warnings, QStringList());
        QCOMPARE(idsOf(test::allRows(report)),
                 QStringList({"fp64.x1", "blas.sgemm.nt", "fp32.x2", "fp32.x1", "fp32.x4"}));
        QCOMPARE(tableOf(narrowed(report, {RowChoice::All})).rows[1],
                 QStringList({"SGEMM NT", "21.4", "18.8", "TFLOPS", "12% slower"}));
        QCOMPARE(test::allRows(report)[0].cells[1].remark, "no __subdf3");
        QCOMPARE(test::allRows(report)[3].cells[1].words, "within ±3%");
        QVERIFY(report.as<Comparison>()->hasSlowerOrBroken());
    }

    void postKeepsBestWidthsAndChanges()
    {
        const Report report = buildReport(update(), catalog());
        const Report post = narrowed(report, {RowChoice::Best});
        QCOMPARE(idsOf(test::shownRows(post)), QStringList({"fp64.x1", "blas.sgemm.nt", "fp32.x2", "fp32.x4"}));
        QCOMPARE(post.heading.leftOut, "Rows left out: 1 (other vector widths).");
        QCOMPARE(post.as<Results>()->tests.size(), 5);
        QCOMPARE(test::shownRows(narrowed(report, {RowChoice::All})).size(), 5);
        QCOMPARE(test::shownRows(narrowed(report, {RowChoice::Chosen, {"fp32"}})).size(), 3);
    }

    void anotherToolNeverLooksLikeAFasterDriver()
    {
        Run log = test::madeUpRun("3.1", {steady("fp32.x4", 47, 1)});
        log.tool = {"clpeak", "1.1.2"};
        const Report report = buildReport({log, test::madeUpRun("3.1", {steady("fp32.x4", 141)})}, catalog());
        QCOMPARE(test::allRows(report)[0].cells[1].words, "3.0× higher, different tools");
        QCOMPARE(report.heading.summary, QStringList{"1 without a verdict (different tools)."});
        QCOMPARE(report.as<Results>()->runs[0].name, "3.1 (by clpeak)");
        QVERIFY(report.heading.warnings.first().startsWith("Different methods: clpeak 1.1.2 and clgauge"));
        QCOMPARE(report.heading.commands.lines.size(), 1);
    }

    void importedPairsAreSingleReadings()
    {
        QList<Run> logs{test::madeUpRun("1", {steady("fp32.x4", 100, 1)}),
                        test::madeUpRun("2", {steady("fp32.x4", 50, 1)})};
        logs[0].tool = logs[1].tool = {"clpeak", "1.1.2"};
        QCOMPARE(test::allRows(buildReport(logs, catalog()))[0].cells[1].words, "2.0× lower, single readings");
    }

    void runsThatWouldReadAlikeAreToldApart()
    {
        QList<Run> runs(4, test::madeUpRun("1", {steady("fp32.x1", 10)}));
        for (Run& run : runs) {
            run.driver.buildId = "aaaaaaaaaa";
            run.created = QDateTime({2026, 1, 1}, {12, 0, 5});
        }
        runs[1].created = runs[1].created.addSecs(20);
        runs[2].driver.environment = {{"FAST", "1"}};
        runs[3].driver.buildId = "bbbbbbbbbb";
        const Report report = buildReport(runs, catalog());
        QVERIFY(report.as<Results>()->runs[0].details.endsWith("12:00:05")
                && report.as<Results>()->runs[1].details.endsWith("12:00:25"));
        QVERIFY(report.as<Results>()->runs[2].details.endsWith(" 12:00"));
        QCOMPARE(report.as<Results>()->runs[2].name, "1 (build aaaaaaa, FAST=1)");
        QCOMPARE(report.as<Results>()->runs[3].name, "1 (build bbbbbbb)");

        QList<RunSummary> summaries;
        for (const Run& run : std::as_const(runs))
            summaries << RunSummary::of(run, {});
        QCOMPARE(buildHistoryReport(summaries, "fp32.x1", catalog()).as<HistoryBody>()->drivers.size(), 3);
    }

    void aRunsNoteIsAWarning()
    {
        QList<Run> runs = update();
        runs[1].note = SavedText("Another clgauge was measuring.");
        QCOMPARE(buildReport(runs, catalog()).heading.warnings, QStringList{"After: Another clgauge was measuring."});
    }

    void warnsWithoutWithholdingVerdicts()
    {
        QList<Run> runs = update();
        runs[1].sensors = {{.throttles = {Throttle::Power}}, {}};
        QVERIFY(!buildReport(runs, catalog()).heading.warnings.join(u' ').contains("throttled"));
        runs[1].system.board.defaultPowerLimitWatts = 300;
        runs[1].system.board.powerLimitWatts = 250;
        const Report report = buildReport(runs, catalog());
        QCOMPARE(report.heading.warnings.value(0), "After: The device was throttled for 50% of the run (power limit).");
        QVERIFY(report.as<Comparison>()->hasSlowerOrBroken());
        const Run quick = test::madeUpRun("540", {steady("fp32.x1", 10, 1)});
        QVERIFY(buildReport({quick, runs[0]}, catalog()).heading.warnings.join(' ').contains("baseline of 1 pass"));
    }

    void eachRunIsComparedWithTheBaseline()
    {
        QList<Run> runs = update();
        runs << test::madeUpRun("560", {steady("blas.sgemm.nt", 21400)});
        runs.last().retestOf = runs[1].id;
        const Report report = buildReport(runs, catalog());
        QCOMPARE(report.heading.summary.last(), "560 (re-test): 1 unchanged.");
        QCOMPARE(test::allRows(report)[0].cells[2].words, "not run");
    }

    void brokenTestLeadsWhenNothingIsSlower()
    {
        const Run before = test::madeUpRun("1", {test::okResult("a", {1, 1, 1, 1, 1.01}), test::okResult("b", {1})});
        const Run after = test::madeUpRun(
            "2", {test::okResult("a", {5, 5, 5, 5, 5.05}), test::resultWithStatus("b", Status::Crashed)});
        const Report report = buildReport({before, after}, {});
        QCOMPARE(report.heading.summary, QStringList{"1 broken, 1 faster. Worst: b, Crashed"});
        QCOMPARE(test::allRows(report).last().cells.last().words, "5.0× faster");
    }

    void aNamedVulkanDriverNamesItsApiOnce()
    {
        Run run = test::madeUpRun("25.1", {});
        run.device.platform = "radv";
        run.driver.api = Api::Vulkan;
        run.driver.name = "mine";
        QCOMPARE(buildReport({run}, catalog()).as<Results>()->runs[0].name, "mine (Mesa RADV 25.1 (Vulkan))");
    }

    void sweepNamesItsChangedRange()
    {
        QList<Run> runs{test::madeUpRun("1", {}), test::madeUpRun("2", {})};
        for (const int kibibytes : {64, 4, 8, 16, 32}) {
            const QString id = "sweep.bandwidth." + QString::number(kibibytes << 10);
            runs[0].results << steady(id, 100);
            runs[1].results << steady(id, kibibytes >= 16 ? 100 - kibibytes : 100);
        }
        const Report report = buildReport(runs, {});
        QVERIFY(test::allRows(report).isEmpty());
        QCOMPARE(report.as<Results>()->tests.size(), 5);
        QCOMPARE(report.as<Results>()->sweeps().first().row->cells[1].note, "up to 2.8× slower from 16 KiB to 64 KiB");
        QVERIFY(report.heading.summary.first().startsWith("1 slower."));
    }

    void historyNamesTheNewestChange()
    {
        QList<RunSummary> runs;
        for (const int version : {1, 1, 2, 3, 4})
            runs << RunSummary::of(test::madeUpRun(QString::number(version), {steady("fp32.x1", version < 3 ? 10 : 8)}),
                                   {});
        runs.first().label = "in /home/alice/new";
        const Report report = buildHistoryReport(runs, "fp32.x1", catalog(), Audience::Public);
        QCOMPARE(report.heading.summary.first(), "fp32 ×1 last changed with 3: 20% slower, against 2.");
        QCOMPARE(tableOf(report).rows.size(), 5);
        QCOMPARE(tableOf(report).rows.first().last(), "in ~/new");
        QVERIFY(tableOf(buildHistoryReport(runs, "fp64.x1", catalog())).rows.isEmpty());
    }

    void commandRepeatsTheRun()
    {
        Run run = test::madeUpRun("1", {steady("fp32.x1", 1, 3), steady("fp64.x1", 1, 3)});
        run.driver = {.library = "~/my pocl/libpocl.so", .added = true, .environment = {{"POCL_A", "b c"}}};
        QCOMPARE(repeatCommand(run, catalog()).script().section(u'\n', -1),
                 "clgauge run --driver ~/'my pocl/libpocl.so' --driver-env POCL_A='b c' --device 'Example GPU 9000' "
                 "--tests fp32.x1,fp64 --passes 3");
    }

    void strangersRunSetsOnlyDriversVariablesAndSaysWhatItLoads()
    {
        Run run = test::madeUpRun("1", {steady("fp32.x1", 1, 3)});
        QVERIFY(repeatCommand(run, catalog()).script().startsWith("clgauge run"));
        run.driver.environment = {{"LD_PRELOAD", "evil.so"}, {"PATH", "/evil"}, {"BASH_ENV", "evil"}, {"POCL_A", "1"}};
        QString command = repeatCommand(run, catalog()).script();
        QVERIFY(!command.contains("evil") && command.contains("leaves out") && !command.contains("loads a library"));
        QVERIFY(command.contains("\nPOCL_A=1 clgauge run"));
        run.driver.environment.insert("OPENCL_LAYERS", "layer");
        QVERIFY(repeatCommand(run, catalog()).script().contains("loads a library"));
        run.driver = {.library = "/a/libpocl.so", .added = true, .environment = {{"LD_PRELOAD", "evil.so"}}};
        command = repeatCommand(run, catalog()).script();
        QVERIFY(!command.contains("evil") && command.contains("loads a library"));
    }

    void commandsSetTheVariablesThatDiffer()
    {
        QList<Run> runs = update();
        runs[0].system.environment = {{"POCL_SAME", "1"}};
        runs[1].system.environment = {{"POCL_SAME", "1"},
                                      {"POCL_NEW", "2"},
                                      {"LD_PRELOAD", "x.so"},
                                      {"CUDA_VISIBLE_DEVICES", "GPU-0a1b2c3d0a1b2c3d"}};
        const QStringList commands = buildReport(runs, catalog(), Audience::Public).heading.commands.lines;
        QVERIFY(commands.at(0).startsWith("clgauge run ") && commands.at(1).startsWith("POCL_NEW=2 clgauge run "));
    }

    void shellReadsWordsAsTheyAre()
    {
        QRandomGenerator random(1);
        QString script = "printf '%s\\n'";
        QString expected;
        for (int i = 0; i < 300; ++i) {
            const QString text = test::awkwardText(random);
            script += ' ' + shellWord(text);
            expected += QString(text).replace(QRegularExpression("\\p{Cc}"), " ") + '\n';
        }
        QProcess shell;
        shell.start("sh", {"-c", script});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(QString::fromUtf8(shell.readAllStandardOutput()), expected);
    }

    void textsAreSingleLines()
    {
        QRandomGenerator random(2);
        const QRegularExpression control("\\p{Cc}");
        for (int trial = 0; trial < 100; ++trial) {
            QList<Run> runs(1 + random.bounded(maxReportRuns));
            std::ranges::generate(runs, [&] { return test::randomRun(random); });
            const Report report = buildReport(runs, catalog());
            QStringList texts =
                report.heading.summary + report.heading.alsoChanged + report.heading.warnings + report.heading.system;
            for (QString command : report.heading.commands.lines)
                texts << command.remove(QRegularExpression("\\A(# The command [a-z ,]+\\.\\n)+"));
            for (const ReportRun& run : report.as<Results>()->runs)
                texts << run.name << run.details << report.heading.title;
            const ReportTable table = tableOf(report);
            for (const QStringList& row : table.rows) {
                QCOMPARE(row.size(), table.columns.size());
                texts << row;
            }
            QCOMPARE(texts.filter(control), QStringList());
        }
    }
};

CLGAUGE_TEST(ReportTest)
#include "reporttest.moc"
