#include "core/analysis/verdict.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <random>

using namespace clgauge;

class VerdictTest : public QObject
{
    Q_OBJECT

    static QList<double> baseline() { return {100.2, 99.6, 100.9, 99.8, 100.4, 99.1, 100.0}; }

    static Judgement between(const TestResult& before, const TestResult& after,
                             const Tool& beforeTool = Tool::clgauge(), const Tool& afterTool = Tool::clgauge())
    {
        const TestSummary first = before.summary();
        const TestSummary second = after.summary();
        return judge({{.tool = beforeTool}}, &first, {{.tool = afterTool}}, &second);
    }

private slots:
    void matchesWorkedExamples_data()
    {
        QTest::addColumn<QList<double>>("after");
        QTest::addColumn<QString>("expected");
        QTest::newRow("slower") << QList{91.8, 92.6, 91.1, 92.2, 92.9, 91.5, 92.0} << "-7.99 -8.94 -7.02 slower";
        QTest::newRow("same") << QList{99.9, 100.3, 99.2, 100.6, 99.5, 100.1, 99.7} << "-0.10 -0.98 0.79 unchanged";
        QTest::newRow("noisy") << QList<double>{95, 99, 93, 101, 96, 98, 94} << "-3.46 -7.47 0.72 unclear";
    }

    void matchesWorkedExamples()
    {
        QFETCH(const QList<double>, after);
        const Judgement judgement = between(test::okResult("fp32.x1", baseline()), test::okResult("fp32.x1", after));
        const Interval interval = judgement.interval.value_or(Interval{});
        QTEST(QString::asprintf("%.2f %.2f %.2f ", judgement.change.value_or(1) * 100, interval.low * 100,
                                interval.high * 100)
                  + idOf(judgement.verdict),
              "expected");
    }

    void longerTimeIsSlower()
    {
        const auto latency = [](double value) {
            return test::okResult("latency.roundtrip", QList<double>(5, value), Unit::microseconds());
        };
        QCOMPARE(between(latency(10), latency(20)).verdict, Verdict::Slower);
        QCOMPARE(between(latency(10), latency(20)).change.value_or(0), -0.5);
        QCOMPARE(between(latency(20), latency(10)).verdict, Verdict::Faster);
        QCOMPARE(between(latency(10), latency(11)).verdict, Verdict::Unchanged);
    }

    void newerRevisionGetsAVerdictIfAnOldShapeWon()
    {
        const TestResult older = test::okResult("fp32.x1", baseline());
        TestResult newer = test::okResult("fp32.x1", QList<double>(7, 50));
        newer.revision = 3;
        newer.tuning = Tuning{.shapeRevision = 1};
        QCOMPARE(between(older, newer).verdict, Verdict::Slower);
        QCOMPARE(between(newer, older).verdict, Verdict::Faster);
        newer.tuning = Tuning{.shapeRevision = 2};
        QCOMPARE(between(older, newer).obstacle, Obstacle::OtherRevision);
        QCOMPARE(between(newer, older).obstacle, Obstacle::OtherRevision);
        newer.readings = {Reading{.status = Status::WrongResult}};
        QCOMPARE(between(older, newer).verdict, Verdict::None);
        newer.tuning = Tuning{.shapeRevision = 1};
        QCOMPARE(between(older, newer).verdict, Verdict::Broken);
    }

    void floorsFollowTestAndDevice()
    {
        QCOMPARE(noiseFloor("blas.sgemm.nt", DeviceType::Gpu), 0.03);
        QCOMPARE(noiseFloor("transfer.read.pinned", DeviceType::Gpu), 0.12);
        QCOMPARE(noiseFloor("latency.map", DeviceType::Gpu), 0.15);
        QCOMPARE(noiseFloor("transfer.write.pageable", DeviceType::Cpu), 0.25);
        QCOMPARE(noiseFloor("fp32.x4", DeviceType::Cpu), 0.15);
    }

    void statusesBreakAndFix()
    {
        const TestResult ok = test::okResult("fp64.x1", {5});
        for (const Status status : {Status::Unsupported, Status::BuildFailed, Status::WrongResult, Status::Error,
                                    Status::Crashed, Status::TimedOut, Status::Implausible}) {
            const TestResult failed = test::resultWithStatus("fp64.x1", status);
            QCOMPARE(between(ok, failed).verdict, Verdict::Broken);
            QCOMPARE(between(failed, ok).verdict, Verdict::Fixed);
            QCOMPARE(between(failed, failed).verdict, Verdict::None);
        }
        for (const Status status : {Status::ZeroCopy, Status::Cancelled}) {
            QCOMPARE(between(ok, test::resultWithStatus("fp64.x1", status)).verdict, Verdict::None);
            QCOMPARE(between(test::resultWithStatus("fp64.x1", status), ok).verdict, Verdict::None);
        }
        const TestSummary summary = ok.summary();
        QCOMPARE(judge({}, &summary, {}, nullptr).obstacle, Obstacle::NotRun);
    }

    void otherMethodShowsTheChangeWithoutAVerdict()
    {
        const TestResult before = test::okResult("fp32.x1", QList<double>(7, 100));
        TestResult after = test::okResult("fp32.x1", QList<double>(7, 300));
        const auto withholds = [](const Judgement& judgement, Obstacle obstacle) {
            return judgement.verdict == Verdict::None && judgement.obstacle == obstacle
                   && qFuzzyCompare(judgement.change.value_or(0), 2);
        };
        QCOMPARE(between(before, after, {"clgauge", "1.0"}, {"clgauge", "1.1"}).verdict, Verdict::Faster);
        QVERIFY(withholds(between(before, after, {"clpeak"}), Obstacle::OtherTool));
        QVERIFY(withholds(between(before, after, {"clpeak", "1.1"}, {"clpeak", "2.1"}), Obstacle::OtherToolVersion));
        QVERIFY(withholds(between(before, test::okResult("fp32.x1", QList<double>(4, 300))), Obstacle::TooFewPasses));
        after.library = "CLBlast 1.7.0";
        QVERIFY(withholds(between(before, after), Obstacle::OtherLibrary));
        after.revision = 2;
        QVERIFY(withholds(between(before, after), Obstacle::OtherRevision));
        after.unit = Unit::giops();
        QVERIFY(!between(before, after).change);
    }

    void moreCheckedResultsAreNoGain()
    {
        const auto checking = [](double count) {
            return test::okResult("correctness.atomic", {count}, Unit::resultsChecked());
        };
        TestResult after = checking(7000);
        QCOMPARE(between(checking(1000), after).verdict, Verdict::Unchanged);
        after.revision = 2;
        QCOMPARE(between(checking(1000), after).obstacle, Obstacle::OtherRevision);
        QVERIFY(!between(checking(1000), after).change);
    }

    void brokenNeedsOneTool()
    {
        TestResult ok = test::okResult("fp64.x1", {5});
        const TestResult crashed = test::resultWithStatus("fp64.x1", Status::Crashed);
        QCOMPARE(between(ok, crashed, {"clpeak"}).verdict, Verdict::None);
        QCOMPARE(between(ok, crashed, {"clpeak", "1.1"}, {"clpeak", "2.1"}).verdict, Verdict::Broken);
        ok.library = "CLBlast 1.5.3";
        QCOMPARE(between(ok, crashed).verdict, Verdict::Broken);
        QCOMPARE(between(ok, test::resultWithStatus("fp64.x1", Status::Unsupported)).obstacle, Obstacle::OtherLibrary);
    }

    void intervalCoversTheTruthAsOftenAsItSays()
    {
        QRandomGenerator random(4);
        std::lognormal_distribution noise(0.0, 0.05);
        const auto draw = [&](double value) {
            QList<double> medians(7);
            std::ranges::generate(medians, [&] { return value * noise(random); });
            return test::okResult("fp32.x1", medians);
        };
        int misses = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const Interval interval = between(draw(100), draw(90)).interval.value_or(Interval{});
            misses += interval.low > -0.1 || interval.high < -0.1;
        }
        QVERIFY2(misses >= 8 && misses <= 45, qPrintable(QString::number(misses)));
    }
};

CLGAUGE_TEST(VerdictTest)
#include "verdicttest.moc"
