#include "core/analysis/changedranges.h"
#include "core/analysis/differences.h"
#include "core/analysis/disturbance.h"
#include "core/analysis/hiddenshape.h"
#include "core/analysis/peakshare.h"
#include "core/analysis/runsummary.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class FindingsTest : public QObject
{
    Q_OBJECT

    static TestResult tuned(const QString& winner, const ShapeTrial& chains, double pairs)
    {
        TestResult result = test::okResult("fp32.x1", {100});
        result.tuning = Tuning{.shape = SavedText(winner), .trials = {chains, {SavedText("pairs"), Status::Ok, pairs}}};
        return result;
    }

    static std::optional<double> hiddenBetween(const TestResult& before, const TestResult& after)
    {
        const auto summaryOf = [](const TestResult& result) {
            return RunSummary::of(test::madeUpRun("1", {result}), {}).tests.first();
        };
        return hiddenChange(summaryOf(before), summaryOf(after), 0.03);
    }

private slots:
    void findsAShapeThatAnotherHides()
    {
        const TestResult before = tuned("chains", {SavedText("chains"), Status::Ok, 100}, 99);
        const auto slowed = hiddenBetween(before, tuned("pairs", {SavedText("chains"), Status::Ok, 60}, 99));
        QCOMPARE(slowed.value_or(0), -0.4);
        QVERIFY(!hiddenBetween(before, tuned("pairs", {SavedText("chains"), Status::Ok, 99}, 140)));
        QVERIFY(!hiddenBetween(before, tuned("pairs", {SavedText("chains"), Status::Ok, 60}, 61)));
    }

    void generalSlowdownHidesNoShape()
    {
        TestResult after = tuned("pairs", {SavedText("chains"), Status::Ok, 40}, 50);
        after.readings.first().samples = {50};
        QVERIFY(!hiddenBetween(tuned("chains", {SavedText("chains"), Status::Ok, 100}, 99), after));
    }

    void listsWhatElseChanged()
    {
        Run before = test::madeUpRun("1", {});
        before.system = {.kernel = "6.8", .cpu = "Known", .powerSource = PowerSource::Mains};
        before.system.board = {.pcieGeneration = 4, .pcieWidth = 16, .powerLimitWatts = 320};
        Run after = before;
        QVERIFY(alsoChanged(before, after).isEmpty());
        after.system = {.kernel = "6.11", .powerSource = PowerSource::Battery, .environment = {{"RUSTICL_DEBUG", "1"}}};
        after.system.board = {.pcieGeneration = 4, .pcieWidth = 4, .powerLimitWatts = 300};
        before.tool.version = "0.8";
        after.tool.version = "0.9";
        QStringList lines;
        for (const Difference& difference : alsoChanged(before, after))
            lines << QStringList{difference.label, difference.before, difference.after}.join('|');
        QCOMPARE(lines, QStringList({"kernel|6.8|6.11", "PCIe link|4.0 x16|4.0 x4", "power limit|320 W|300 W",
                                     "power source|mains|battery", "RUSTICL_DEBUG|not set|1", "clgauge|0.8|0.9"}));
        QVERIFY(alsoChanged(Run{{.tool = {"clpeak"}}}, after).isEmpty());
    }

    void flagsThrottlingButNotAStraySample()
    {
        QList<SensorSample> samples(200);
        samples[0].otherLoad = true;
        std::fill_n(samples.begin() + 1, 50, SensorSample{.throttles = {Throttle::Thermal}});
        const Disturbance disturbance = disturbanceOf(Run{.sensors = samples});
        QCOMPARE(disturbance.throttled, 0.25);
        QCOMPARE(disturbance.causes, QList{Throttle::Thermal});
        QCOMPARE(disturbance.otherLoad, 0.0);
    }

    void sharesOfThePeakComeWithHints()
    {
        Run run = test::madeUpRun("1", {});
        run.capabilities.peaks = {{"fp32", 200}, {"transfer", 8}};
        run.system.board = {.pcieWidth = 4, .cardPcieWidth = 16, .powerLimitWatts = 200, .defaultPowerLimitWatts = 300};
        const auto shareOf = [&](const QString& id, double value) {
            return Peaks(run).shareOf(test::okResult(id, {value})).value_or(PeakShare{});
        };
        QCOMPARE(shareOf("fp32.x4", 100).share, 0.5);
        QVERIFY(shareOf("fp32.x4", 100).hints.join(' ').contains("power limit is 200 W"));
        QVERIFY(shareOf("fp32.x4", 195).hints.isEmpty());
        QVERIFY(shareOf("transfer.read.pinned", 7.5).hints.join(' ').contains("x4"));
        QVERIFY(!Peaks(run).shareOf(test::okResult("fp64.x1", {1})));
    }

    void joinsChangedPointsIntoRanges()
    {
        const auto point = [](Verdict verdict, double change) {
            return Judgement{.verdict = verdict, .change = change};
        };
        const auto ranges =
            changedRanges({point(Verdict::Slower, -0.1), point(Verdict::Unclear, -0.04), point(Verdict::Slower, -0.3),
                           point(Verdict::Unchanged, 0), point(Verdict::Slower, -0.2), point(Verdict::Faster, 0.2)});
        QCOMPARE(ranges.size(), 3);
        QCOMPARE(ranges[0].last, 2);
        QCOMPARE(ranges[0].largestChange, -0.3);
        QCOMPARE(ranges[1].first, 4);
        QCOMPARE(ranges[2].verdict, Verdict::Faster);
    }
};

CLGAUGE_TEST(FindingsTest)
#include "findingstest.moc"
