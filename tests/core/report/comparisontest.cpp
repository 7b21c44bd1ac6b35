#include "core/report/buildreport.h"
#include "core/report/rowchoice.h"
#include "core/report/table.h"
#include "tests/core/report/parts.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class ComparisonTest : public QObject
{
    Q_OBJECT

    static Run runOf(const QString& driver, const QMap<QString, double>& values, int passes = 7)
    {
        QList<TestResult> results;
        for (const auto& [id, value] : values.asKeyValueRange()) {
            const Unit unit = id.contains("latency") ? Unit::microseconds() : Unit::gflops();
            results << (value > 0 ? test::okResult(id, QList<double>(passes, value), unit)
                                  : test::resultWithStatus(id, Status::Crashed, "SIGSEGV"));
        }
        return test::madeUpRun(driver, results);
    }

    static Report reportOf(const QList<Run>& runs) { return buildReport(runs, Catalog::builtIn()); }

    static QStringList titlesOf(const Report& report)
    {
        QStringList titles;
        for (const RowGroup& group : report.as<Results>()->groups)
            titles << group.title;
        return titles;
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void widthsThatMovedTogetherCountOnce()
    {
        const Report report = reportOf({runOf("1", {{"fp64.x1", 10},
                                                    {"fp64.x4", 20},
                                                    {"fp32.x1", 10},
                                                    {"fp32.x2", 10},
                                                    {"fp32.x4", 11},
                                                    {"fp32.x8", 10}}),
                                        runOf("2", {{"fp64.x1", 8.8},
                                                    {"fp64.x4", 17.4},
                                                    {"fp32.x1", 5.5},
                                                    {"fp32.x2", 9},
                                                    {"fp32.x4", 11},
                                                    {"fp32.x8", 10}})});
        QCOMPARE(titlesOf(report), QStringList({"fp32 ×1", "fp64, all widths", "fp32 ×2", "fp32 ×4 ×8"}));
        QCOMPARE(inWords(report.as<Comparison>()->counts), "3 slower, 1 unchanged");
        QCOMPARE(report.as<Results>()->groups[1].row->id, "fp64.x4");

        const Report changed = narrowed(report, {});
        QCOMPARE(tableOf(changed).rows[1], QStringList({"fp64, all widths", "20.0", "17.4", "GFLOPS", "13% slower"}));
        QCOMPARE(changed.heading.leftOut, "Not shown: 1 unchanged.");
        QCOMPARE(test::shownRows(narrowed(report, {RowChoice::All})).size(), 6);
        QCOMPARE(test::shownRows(narrowed(report, {RowChoice::Chosen, {"FP64"}})).size(), 2);
    }

    void everyTestIsInOneGroup()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 6; ++trial) {
            QMap<QString, double> factors;
            for (const QString& id : test::madeUpCatalog().allIds())
                factors.insert(id, std::array{0.0, 0.7, 0.71, 1.0, 1.0, 1.3}.at(random.bounded(6)));
            const Report report =
                buildReport({test::madeUpSuite("1"), test::madeUpSuite("2", factors)}, test::madeUpCatalog());
            QStringList ids;
            for (const RowGroup& group : report.as<Results>()->groups) {
                ids << (group.row->isSweep ? QStringList() : QStringList{group.row->id});
                for (const Row& other : group.others) {
                    QVERIFY(group.row->isSweep ? other->standing() >= group.row->standing()
                                               : other->standing() == group.row->standing());
                    ids << other->id;
                }
            }
            QCOMPARE(ids.size(), report.as<Results>()->tests.size());
            QCOMPARE(ids.removeDuplicates(), 0);
        }
    }

    void aTimeReadsAsPeopleReckonIt()
    {
        const auto cell = [](double before, double after) {
            return test::allRows(reportOf(
                {runOf("1", {{"latency.dispatch", before}}), runOf("2", {{"latency.dispatch", after}})}))[0]
                .cells[1];
        };
        QCOMPARE(cell(7.3, 9.86).words, "35% longer");
        QCOMPARE(qRound(*cell(7.3, 9.86).judgement.change * 100), -26);
        QCOMPARE(cell(10, 7).words, "30% shorter");
        QCOMPARE(cell(10, 250).words, "25× longer");
    }

    void withoutVerdictsTheLargestChangesAreShown()
    {
        QMap<QString, double> before;
        QMap<QString, double> after;
        for (int i = 0; i < 30; ++i) {
            before.insert("t" + QString::number(i), 100);
            after.insert("t" + QString::number(i), 100 + i);
        }
        const Report shown = narrowed(reportOf({runOf("1", before, 1), runOf("2", after, 1)}), {});
        QCOMPARE(test::shownRows(shown).first().id, "t29");
        QCOMPARE(shown.heading.leftOut, "Not shown: 18 without a verdict.");
    }

    void extensionsAreUnderAlsoChanged()
    {
        QList<Run> runs{runOf("580", {}), runOf("590", {}), runOf("595", {}), runOf("600", {})};
        for (Run& run : runs) {
            run.capabilities.extensions = QStringList{"cl_a", "cl_new"};
            run.system.board.kernelDriver = "nvidia " + run.driver.version;
        }
        runs[0].capabilities.extensions = QStringList{"cl_a", "cl_khr_gl_event"};
        runs[3].capabilities.extensions.clear();
        QCOMPARE(reportOf(runs.first(2)).heading.alsoChanged,
                 QStringList{"Also changed: lost cl_khr_gl_event; gained cl_new"});
        QCOMPARE(reportOf(runs).heading.alsoChanged,
                 QStringList{"Also changed in 590, 595: lost cl_khr_gl_event; gained cl_new"});
    }

    void manyRunsGoByTheirDrivers()
    {
        QList<Run> runs{runOf("535", {{"fp32.x1", 10}}), runOf("550", {{"fp32.x1", 10}}),
                        runOf("550", {{"fp32.x1", 0}})};
        runs[2].label = "beta";
        const ReportTable table = tableOf(reportOf(runs));
        QCOMPARE(table.columns[2].title, "550");
        QCOMPARE(table.columns[3].title, "550 (beta)");
        QCOMPARE(table.rows[0], QStringList({"fp32 ×1", "10.0 GFLOPS", "10.0", "broken: Crashed"}));

        QSet<QString> tags;
        const Report most = reportOf(QList<Run>(maxReportRuns, runs[0]));
        for (const ReportRun& run : most.as<Results>()->runs)
            tags << run.tag;
        QCOMPARE(tags.size(), maxReportRuns);
    }

    void cardsAreSetAgainstEachOtherAtTheirBest()
    {
        QList<Run> runs{
            runOf("1", {{"fp32.x1", 2}, {"fp32.x4", 1}, {"fp64.x1", 5}, {"latency.dispatch", 2}, {"blas.sdot", 7}}),
            runOf("2", {{"fp32.x1", 100}, {"fp32.x4", 60000}, {"latency.dispatch", 6.8}, {"blas.sdot", 7.1}})};
        runs[0].device.name = "AMD Radeon RX 580";
        runs[1].device.name = "NVIDIA GeForce RTX 4090";
        const Report report = reportOf(runs);
        const ReportTable table = tableOf(narrowed(report, {RowChoice::Best}));
        QCOMPARE(table.columns[1].title, "Radeon RX 580");
        QCOMPARE(table.rows.size(), 3);
        QCOMPARE(table.rows[0], QStringList({"fp32", "0.00200", "60.0", "TFLOPS", "RTX 4090, 30000×"}));
        QCOMPARE(table.rows[1].last(), "Radeon RX 580, 3.4×");
        QCOMPARE(table.rows[2].last(), "level");
        QVERIFY(report.heading.methodNote.contains("different devices") && !report.as<Comparison>());
        // Scripts keep their verdicts.
        QVERIFY(Comparison::of(*report.as<CardsBody>()).hasSlowerOrBroken());
    }

    void driversSideBySideShareOneCommand()
    {
        QList<Run> runs{runOf("3.1", {{"fp32.x1", 1}}), runOf("7.1", {{"fp32.x1", 1}})};
        runs[0].driver.library = "/usr/lib/libpocl.so.2";
        runs[1].driver = {
            .version = "7.1", .library = "/opt/libpocl.so", .added = true, .environment = {{"POCL_A", "1"}}};
        const QStringList commands = reportOf(runs).heading.commands.lines;
        QCOMPARE(commands.size(), 1);
        QCOMPARE(commands[0].section('\n', -1),
                 "clgauge run --driver /usr/lib/libpocl.so.2 --driver /opt/libpocl.so --driver-env POCL_A=1 "
                 "--device 'Example GPU 9000' --tests fp32.x1 --preset standard");
    }
};

CLGAUGE_TEST(ComparisonTest)
#include "comparisontest.moc"
