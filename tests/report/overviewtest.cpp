#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class OverviewTest : public QObject
{
    Q_OBJECT

    static Overview of(const Run& run) { return Overview::of(run, Catalog::builtIn()); }
    static QString words(const Run& run) { return (QStringList{of(run).sentence} + of(run).notes).join(u' '); }

    static Run withoutTests(Run run, const QString& part)
    {
        run.results.removeIf([&](const TestResult& result) { return result.id.contains(part); });
        return run;
    }

private slots:
    void aCardNearItsPeaksIsHealthy()
    {
        const Overview overview = of(test::madeUpSuite("1"));
        QCOMPARE(overview.level, Health::Level::Healthy);
        QCOMPARE(overview.sentence, "Healthy: arithmetic at 98% and memory at 93% of the peak.");
    }

    void aShortfallComesWithItsCause()
    {
        Run run = test::madeUpSuite("1", {{"fp32", 0.6}});
        QCOMPARE(of(run).sentence, "Falls short: arithmetic at 59% of the peak.");
        QVERIFY(words(run).contains("shows no cause"));
        run.system.board.defaultPowerLimitWatts = 450;
        QVERIFY(of(run).notes.first().startsWith("Likely cause: The power limit is 320 W"));
        QCOMPARE(of(run).level, Health::Level::Doubtful);
        QVERIFY(of(run).tiles.first().isShort);
    }

    void aLowClockIsNotHealthyThoughItsPeakIsReached()
    {
        Run run = test::madeUpRun("1", {});
        run.device.vendorId = static_cast<qint64>(GpuVendor::Nvidia);
        run.device.computeUnits = 100;
        run.device.clockMhz = 2000;
        run.capabilities.rows = {{.query = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", .value = "9"},
                                 {.query = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", .value = "0"}};
        run.results << test::okResult("fp32.x1", {0.97 * 100 * 128 * 2 * 1.2});
        run.sensors =
            QList<SensorSample>(9, SensorSample{.seconds = 1, .clockMhz = 1200, .throttles = {Throttle::Thermal}});
        QCOMPARE(of(run).level, Health::Level::Doubtful);
        QCOMPARE(of(run).sentence, "Under load, the clock is only 60% of the rated one.");
        QVERIFY(words(run).contains("throttled"));
    }

    void nothingIsClaimedWithoutAPeakOrFromOneWidth()
    {
        Run run = test::madeUpSuite("1", {{"fp32", 0.1}, {"bandwidth", 0.1}});
        QCOMPARE(of(withoutTests(run, ".x4")).level, Health::Level::Unknown);
        run.capabilities.peaks.clear();
        QCOMPARE(of(run).level, Health::Level::Unknown);
        QVERIFY(words(run).contains("No peak is known") && !words(run).contains(u'%'));
    }

    void anotherToolsFiguresAreNotJudged()
    {
        Run run = test::madeUpSuite("1", {{"fp32", 0.5}});
        run.tool = {"clpeak", "1.1.2"};
        QCOMPARE(of(run).level, Health::Level::Unknown);
        QVERIFY(words(run).contains("has not checked"));
    }

    void aFailureComesFirst()
    {
        const Overview overview = of(test::madeUpSuite("1", {{"fp64", 0}}));
        QCOMPARE(overview.level, Health::Level::Failing);
        QVERIFY(overview.sentence.endsWith("fp64 ×2 (Build failed) and 3 more."));
        QCOMPARE(overview.failedId, "fp64.x1");
        QVERIFY(overview.tiles[2].hasFailed);
    }

    void checkedResultsAreCounted()
    {
        Run run = test::madeUpSuite("1");
        run.results << test::okResult("correctness.integer", {61'000}, Unit::resultsChecked());
        Reading& reading = run.results.last().readings.first();
        reading.functions = {{.function = "abs(int)", .checked = 60'000}, {.function = "clz(int)", .checked = 1000}};
        QVERIFY(words(run).contains(QLocale().toString(61'000) + " results checked, none wrong."));

        reading.status = reading.functions.last().status = Status::WrongResult;
        reading.functions.last().wrong = 7;
        QCOMPARE(of(run).level, Health::Level::Doubtful);
        QVERIFY(words(run).contains("checked, 7 wrong") && !words(run).contains("Healthy"));
        QCOMPARE(of(run).failedId, "correctness.integer");

        reading.functions << QList<FunctionOutcome>(8, reading.functions.first());
        QVERIFY(of(run).sentence.startsWith("Healthy"));
        QCOMPARE(of(run).notes.first(), "The driver fails 1 of 10 built-in functions.");

        // A wrong function that spoils a timed test is a failure of that test.
        const QList<FunctionOutcome> wrong = reading.functions.mid(1, 1);
        run.results << test::resultWithStatus("workload.math", Status::WrongResult);
        run.results.last().readings.first().functions = wrong;
        QCOMPARE(of(run).level, Health::Level::Failing);
    }

    void tilesShowTheBestOfEachHeadlineAndFillUp()
    {
        QStringList ids;
        for (const Tile& tile : of(test::madeUpSuite("1")).tiles)
            ids << tile.testId.section(u'.', 0, tile.title == u"SGEMM" ? 1 : -1);
        QCOMPARE(ids, (QStringList{"fp32.x4", "fp16.x4", "fp64.x4", "int.i32.x4", "bandwidth.read.x4", "blas.sgemm",
                                   "transfer.write.pinned", "latency.dispatch"}));
        const Run few = test::madeUpRun(
            "1", {test::resultWithStatus("fp16.x1", Status::Unsupported), test::okResult("workload.nbody", {5})});
        QCOMPARE(of(few).tiles.size(), 1);
        QCOMPARE(of(few).tiles.first().title, "N-body");
    }

    void aBarIsTheShareOfThePeakWhateverItsNeighbours()
    {
        const Unit rate = Unit::gigabytesPerSecond();
        Run run = test::madeUpRun("1", {test::okResult("bandwidth.read.x4", {950}, rate),
                                        test::okResult("bandwidth.local", {10'000}, rate),
                                        test::okResult("bandwidth.image", {500}, rate),
                                        test::okResult("latency.map", {5}, Unit::microseconds())});
        run.capabilities.peaks = {{"bandwidth.read", 1000}};
        const QHash<QString, ResultBar> bars = of(run).bars;
        QCOMPARE(bars.size(), 2);
        QVERIFY(bars["bandwidth.read.x4"].isOfOwnPeak && !bars["bandwidth.image"].isOfOwnPeak);
        QCOMPARE(bars["bandwidth.read.x4"].length, 0.95);
        QCOMPARE(bars["bandwidth.image"].length, 0.5);
    }

    void workPerWattGoesByTheHighestPower()
    {
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {30'000})});
        QVERIFY(of(run).workPerWatt.isEmpty());
        run.sensors = {{.watts = 40}, {.watts = 300}, {.watts = 100}};
        QCOMPARE(of(run).workPerWatt, "100 GFLOPS/W");
    }
};

CLGAUGE_TEST(OverviewTest)
#include "overviewtest.moc"
