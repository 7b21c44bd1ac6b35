#include "core/analysis/timeline.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class TimelineTest : public QObject
{
    Q_OBJECT

    static RunSummary run(const QString& driver, double value, int passes = 7, int revision = 1)
    {
        TestResult result = test::okResult("fp32.x1", QList<double>(passes, value));
        result.revision = revision;
        return RunSummary::of(test::madeUpRun(driver, {result}), {});
    }

    static Timeline timelineOf(const QList<RunSummary>& runs) { return Timelines::of(runs).tests.first(); }

    static QStringList versionsInOrder(const QList<RunSummary>& runs)
    {
        QStringList versions;
        for (const RunSummary* run : Timelines::of(runs).drivers)
            versions << run->driver.version;
        return versions;
    }

    static qsizetype firstChanged(const QList<RunSummary>& runs) { return timelineOf(runs).firstChanged.value_or(-1); }

private slots:
    void groupsByBuildInOrderOfFirstUse()
    {
        QList runs{run("9", 100), run("10", 100), run("9", 100), run("10", 100)};
        runs.last().driver.buildId = "abc";
        std::ranges::reverse(runs);
        const Timeline timeline = timelineOf(runs);
        QCOMPARE(timeline.eras.size(), 3);
        QCOMPARE(timeline.eras[0].entries.size(), 2);
        QCOMPARE(timeline.eras[2].representative.run->driver.buildId, "abc");
        QVERIFY(!timeline.firstChanged);
    }

    void undatedRunsGoByTheirVersion()
    {
        QList runs{run("560.35", 1),  run("570.9", 1),  run("590.1", 1),
                   run("570.124", 1), run("535.10", 1), run("580.2", 1)};
        for (const int undated : {2, 3, 4})
            runs[undated].created = {};
        QCOMPARE(versionsInOrder(runs), (QStringList{"535.10", "560.35", "570.9", "570.124", "580.2", "590.1"}));
    }

    void aSetbackLastsUntilTheOldLevelIsBack()
    {
        const QList runs{run("1", 100), run("2", 60), run("3", 60), run("4", 80), run("5", 100), run("6", 120)};
        const Timeline timeline = timelineOf(runs);
        QStringList story;
        for (const DriverEra& era : timeline.eras.mid(1)) {
            const char* setback = era.hasRecovered ? " recovered" : " worse";
            story << idOf(era.step->judgement.verdict) + (era.lastGood == 0 ? setback : "");
        }
        QCOMPARE(story, (QStringList{"slower worse", "unchanged worse", "faster worse", "faster recovered", "faster"}));
        QCOMPARE(timeline.lastChanged, 5);
    }

    void aStepLeapsOverAQuickRun()
    {
        const QList runs{run("1", 100), run("2", 100, 1), run("3", 80)};
        const DriverEra last = timelineOf(runs).eras.last();
        QCOMPARE(last.previous, 0);
        QCOMPARE(last.step->judgement.verdict, Verdict::Slower);
    }

    void smallStepsAddUp() { QCOMPARE(firstChanged({run("1", 100), run("2", 98), run("3", 96), run("4", 50)}), 2); }

    void quickRunsHideNothing()
    {
        QCOMPARE(firstChanged({run("1", 10, 1), run("2", 100), run("3", 5, 1), run("4", 80), run("4", 100, 1)}), 3);
    }

    void aStoppedRunDoesNotDisplaceAWholeOne()
    {
        QList runs{run("1", 100), run("2", 100), run("2", 50)};
        runs.last().state = RunState::Cancelled;
        QCOMPARE(firstChanged(runs), -1);
    }

    void newRevisionIsNoChange()
    {
        QCOMPARE(firstChanged({run("1", 100), run("2", 200, 7, 2), run("3", 200, 7, 2), run("4", 150, 7, 2)}), 3);
    }
};

CLGAUGE_TEST(TimelineTest)
#include "timelinetest.moc"
