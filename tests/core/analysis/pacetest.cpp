#include "core/analysis/pace.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class PaceTest : public QObject
{
    Q_OBJECT

    // Each pass opens with "fp32.x1", after `pause`. "fp32.x2" takes 4 s at first and then 1 s, "fp32.x4" always 2 s.
    static Run earlierRun(int passes, double pause)
    {
        Run run = test::madeUpRun("1", {});
        for (const char* id : {"fp32.x1", "fp32.x2", "fp32.x4"})
            run.results << test::okResult(id, QList<double>(passes, 1));
        double clock = 0;
        for (int pass = 0; pass < passes; ++pass) {
            run.results[0].readings[pass].seconds = clock += pause;
            run.results[1].readings[pass].seconds = clock += pass == 0 ? 4 : 1;
            run.results[2].readings[pass].seconds = clock += 2;
        }
        return run;
    }

private slots:
    void goesByTheEarlierRunButNotByItsPauses()
    {
        for (const double pause : {1, 500}) {
            const double seconds = Pace(DeviceType::Gpu, earlierRun(3, pause)).secondsFor({"fp32.x2", "fp32.x4"}, 7);
            constexpr double tests = 4 + 6 * 1 + 7 * 2;
            QVERIFY2(seconds > tests && seconds < tests + 7, qPrintable(QString::number(seconds)));
        }
    }

    void oneEarlierPassStillTellsOfSeven()
    {
        const Pace pace(DeviceType::Gpu, earlierRun(1, 1));
        QVERIFY(pace.secondsFor({"fp32.x2"}, 7) > 3 * pace.secondsFor({"fp32.x2"}, 1));
    }
};

CLGAUGE_TEST(PaceTest)
#include "pacetest.moc"
