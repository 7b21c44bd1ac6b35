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

    static qsizetype firstChanged(const QList<RunSummary>& runs)
    {
        return timelineOf(runs, "fp32.x1").firstChanged.value_or(-1);
    }

private slots:
    void groupsByBuildInOrderOfFirstUse()
    {
        QList runs{run("9", 100), run("10", 100), run("9", 100), run("10", 100)};
        runs.last().driver.buildId = "abc";
        std::ranges::reverse(runs);
        const Timeline timeline = timelineOf(runs, "fp32.x1");
        QCOMPARE(timeline.eras.size(), 3);
        QCOMPARE(timeline.eras[0].entries.size(), 2);
        QCOMPARE(timeline.eras[2].representative.run->driver.buildId, "abc");
        QVERIFY(!timeline.firstChanged);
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
