#include "core/store/baseline.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class BaselineTest : public QObject
{
    Q_OBJECT

    QList<RunSummary> m_runs;

    RunSummary measure(const QString& version, int passes, const QString& buildId = "aa")
    {
        Run run = test::madeUpRun(version, {test::okResult("fp32.x1", QList<double>(passes, 100))});
        run.driver.buildId = buildId;
        m_runs.prepend(RunSummary::of(run, {}));
        return m_runs.first();
    }

private slots:
    void init() { m_runs.clear(); }

    void previousRunServesUntilThereIsAPreviousDriver()
    {
        const RunSummary first = measure("1", 7);
        QVERIFY(!baselineFor(first, m_runs));
        const RunSummary second = measure("1", 7);
        QCOMPARE(baselineFor(second, m_runs)->id, first.id);
        measure("2", 7);
        const RunSummary last = measure("2", 7);
        QCOMPARE(baselineFor(last, m_runs)->id, second.id);
    }

    void standardRunBeatsALaterQuickOne()
    {
        const RunSummary standard = measure("1", 7);
        measure("1", 1);
        const RunSummary last = measure("2", 7);
        QCOMPARE(baselineFor(last, m_runs)->id, standard.id);
    }

    void newBuildUnderTheSameVersionIsANewDriver()
    {
        const RunSummary before = measure("1", 7);
        const Driver rebuilt{.version = "1", .buildId = "bb"};
        QVERIFY(!runBeforeNewDriver(before.driver, {before.driver}, m_runs));
        QCOMPARE(runBeforeNewDriver(rebuilt, {rebuilt}, m_runs)->id, before.id);
        QVERIFY(!runBeforeNewDriver(rebuilt, {rebuilt, before.driver}, m_runs));
    }

    void quickRunsAloneAreAWeakBaseline()
    {
        const Driver driver = measure("1", 1).driver;
        QVERIFY(hasOnlyQuickRuns(driver, m_runs));
        measure("1", 7);
        QVERIFY(!hasOnlyQuickRuns(driver, m_runs));
    }
};

CLGAUGE_TEST(BaselineTest)
#include "baselinetest.moc"
