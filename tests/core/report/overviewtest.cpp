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

    // An RX 7900 XTX under RADV that holds this clock, and gives this share of its peak there.
    static Run radeonAt(double clockMhz, double share, const QList<Throttle>& throttles = {})
    {
        Run run = test::madeUpRun("1", {});
        run.driver.api = Api::Vulkan;
        run.device = {.name = "AMD Radeon RX 7900 XTX (RADV NAVI31)",
                      .type = DeviceType::Gpu,
                      .vendorId = qToUnderlying(GpuVendor::Amd),
                      .computeUnits = 96,
                      .clockMhz = 2500};
        for (const char* id : {"fp32.x1", "fp32.x2", "fp32.x4"})
            run.results << test::okResult(id, {share * 96 * 0.256 * clockMhz});
        run.sensors.fill({.seconds = 1, .clockMhz = clockMhz, .celsius = 95, .throttles = throttles}, 9);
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
        QVERIFY(of(run).notes.first().startsWith("The power limit is 320 W"));
        QCOMPARE(of(run).level, Health::Level::Doubtful);
        QVERIFY(of(run).tiles.first().isShort);
    }

    void heatLeadsThoughThePeakOfItsClockIsReached()
    {
        const Run run = radeonAt(2050, 0.97, {Throttle::Thermal});
        QCOMPARE(of(run).level, Health::Level::Doubtful);
        QCOMPARE(of(run).sentence, "Falls short: heat holds the card at 82% of its rated clock.");
        QVERIFY(of(run).advice.contains("95 °C") && of(run).advice.contains("fans"));
        const Report report = buildReport({run}, Catalog::builtIn(), Audience::Public);
        QVERIFY(report.heading.summary.first().endsWith(of(run).advice));
        QCOMPARE(report.as<RunBody>()->specifications[1].value, "2050 of 2500 MHz");
    }

    void aStuckClockLeadsWhetherOrNotTheRatedOneIsKnown()
    {
        Run run = radeonAt(500, 0.96);
        for (const int rated : {2500, 0}) {
            run.device.clockMhz = rated;
            QCOMPARE(of(run).sentence, "Falls short: the clock is stuck at 500 MHz.");
        }
        // Such samples have fallen between the launches.
        run.results = radeonAt(2500, 0.96).results;
        QVERIFY(!words(run).contains("Falls short"));
    }

    void anUnmetCardFallsShortOnlyWellBelowItsPeers()
    {
        QVERIFY(of(radeonAt(2500, 0.65)).sentence.startsWith("Healthy"));
        QCOMPARE(of(radeonAt(2500, 0.2)).sentence, "Falls short: arithmetic at 20% of the peak.");
        QVERIFY(of(radeonAt(2500, 0.49)).advice.contains("pairs"));
    }

    void aUsualPowerLimitAndAnOlderSlotAreRemarks()
    {
        Run run = radeonAt(1400, 0.97, {Throttle::Power});
        run.system.board = {.pcieGeneration = 4, .pcieWidth = 16, .cardPcieGeneration = 5, .cardPcieWidth = 16};
        run.results << test::okResult("transfer.read.pinned", {27}, Unit::gigabytesPerSecond());
        QCOMPARE(of(run).level, Health::Level::Healthy);
        QVERIFY(words(run).contains("which is normal") && words(run).contains("PCIe 4.0"));

        run.system.board.pcieWidth = 8;
        run.results.last() = test::okResult("transfer.read.pinned", {13}, Unit::gigabytesPerSecond());
        QVERIFY(of(run).sentence.startsWith("Falls short: transfers") && of(run).advice.contains("another slot"));
    }

    void aCardThatTellsNoClockIsNotCalledHealthy()
    {
        Run run = radeonAt(2500, 0.96);
        run.device.clockMhz = 0;
        run.sensors.clear();
        QCOMPARE(of(run).level, Health::Level::Unknown);
        QVERIFY(words(run).contains("at 2400 MHz"));
    }

    void oneWrongPassPointsAtTheHardware()
    {
        Run run = radeonAt(2500, 0.96);
        run.results << test::okResult("bandwidth.copy", {800, 801, 802, 803});
        run.results.last().readings.last().status = Status::WrongResult;
        QVERIFY(of(run).advice.contains("unstable hardware"));
        run.results.last().readings.remove(0, 3);
        QVERIFY(of(run).advice.isEmpty());
    }

    void cardsThatWereMeasuredTogetherGetALineEach()
    {
        QList<Run> runs{radeonAt(2500, 0.96), radeonAt(500, 0.96)};
        runs[1].device.name = "AMD Radeon PRO W7900 (RADV NAVI31)";
        QVERIFY(buildReport(runs, Catalog::builtIn(), Audience::Owner).heading.health.isEmpty());
        runs[0].turnsOf = runs[1].turnsOf = runs[0].id;
        const QStringList lines = buildReport(runs, Catalog::builtIn(), Audience::Owner).heading.health;
        QVERIFY2(lines.value(0).contains("Healthy") && lines.value(1).contains("stuck"), qPrintable(lines.join(u'|')));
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
        QVERIFY(words(run).contains("fails 1 of 2") && !words(run).contains("Healthy"));
        QCOMPARE(of(run).failedId, "correctness.integer");

        reading.functions << QList<FunctionOutcome>(8, reading.functions.first());
        QVERIFY(of(run).sentence.startsWith("Healthy"));
        QVERIFY(of(run).notes.last().startsWith("Like most drivers") && !words(run).contains("wrong"));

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
};

CLGAUGE_TEST(OverviewTest)
#include "overviewtest.moc"
