#include "core/report/buildreport.h"
#include "core/report/stabilitywords.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

class SteadinessTest : public QObject
{
    Q_OBJECT

    // Its memory began at 1000 GB/s and 2000 MHz.
    static Run runAt(double rate, double clockMhz, double watts = 300)
    {
        Run run = madeUpRun("1", {okResult(stability::memoryId, QList<double>(6, rate), Unit::gigabytesPerSecond()),
                                  okResult(stability::computeId, QList<double>(6, 9000))});
        for (TestResult& result : run.results) {
            for (Reading& reading : result.readings)
                reading.conditions = Conditions{.clockMhz = clockMhz, .memoryClockMhz = 9000, .watts = watts};
        }
        run.stability = {
            .seconds = 600, .checkedBytes = 1e14, .checkedOperations = 1e15, .first = {1000, 9000, 2000, 9000}};
        return run;
    }

    static Overview overviewOf(const Run& run) { return overviewOfStability(run, Catalog::builtIn()); }

private slots:
    void lostSpeedIsToldByItsCause()
    {
        QVERIFY(overviewOf(runAt(970, 2000)).notes.first().contains("holds 97%"));
        QCOMPARE(overviewOf(runAt(970, 2000)).level, Health::Level::Healthy);
        QVERIFY(overviewOf(runAt(800, 2000)).advice.contains("repeating bad transfers"));
        QVERIFY(overviewOf(runAt(800, 1500)).advice.contains("fans"));
        QCOMPARE(Steadiness::of(runAt(800, 1500)).answer, Steadiness::Answer::Stable);
    }

    void noPassWithoutEnoughWorkOrPastTheLimitOfHeat()
    {
        Run brief = runAt(1000, 2000);
        brief.stability.value().checkedOperations = 1e6;
        Run hot = runAt(1000, 2000);
        hot.stability.value().stoppedAtCelsius = 95;
        for (const Run& run : {brief, hot})
            QCOMPARE(Steadiness::of(run).answer, Steadiness::Answer::Untested);
        QVERIFY(overviewOf(hot).sentence.contains("95 °C"));
    }

    void aLowerClockExcusesNothing()
    {
        const Report report = buildReport({runAt(1000, 2000, 300), runAt(900, 1800, 200)}, Catalog::builtIn());
        QVERIFY2(report.heading.summary.first().contains("1 slower"), qPrintable(report.heading.summary.first()));
        QVERIFY(report.heading.causes.join(u' ').contains("300 → 200 W"));
    }
};

CLGAUGE_TEST(SteadinessTest)

#include "steadinesstest.moc"
