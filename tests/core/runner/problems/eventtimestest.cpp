#include "core/runner/problems/basics/eventtimes.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace std::chrono_literals;

class EventTimesTest : public QObject
{
    Q_OBJECT

    // In microseconds, of 64 launches that come 20 apart; -1 if they are not believed.
    static int dispatchOf(problems::EventTimesJudge judge,
                          const std::function<void(int, problems::EventTimes&)>& change)
    {
        QList<problems::EventTimes> launches;
        for (int i = 0; i < 64; ++i) {
            const quint64 queued = 5'000'000'000 + 20'000ULL * i;
            change(i, launches.emplaceBack(problems::EventTimes{queued, queued + 8000, queued + 10'000}));
        }
        try {
            return qRound(1e6 * judge.dispatchSeconds(launches, 64 * 20e-6));
        } catch (const harness::Failure&) {
            return -1;
        }
    }

private slots:
    void rocmIsBelievedAfterASuspend()
    {
        const auto byBootTime = [](int, problems::EventTimes& times) {
            times.start += 3'600'000'000'000;
            times.end += 3'600'000'000'000;
        };
        QCOMPARE(dispatchOf({1, 1h}, byBootTime), 8);
        QCOMPARE(dispatchOf({1, 1h}, [](int, auto&) {}), 8);
        QCOMPARE(dispatchOf({1, 0h}, byBootTime), -1);
        QCOMPARE(dispatchOf({1, 30min}, byBootTime), -1);
    }

    void intelsTwoTicksAreNoMeasurement()
    {
        const auto madeUpBelow = [](int count, quint64 tick) {
            return [=](int i, problems::EventTimes& times) {
                times.queued = i < count ? times.start - 2 * tick : times.queued;
            };
        };
        QCOMPARE(dispatchOf({52, 0h}, madeUpBelow(48, 52)), 8);
        QCOMPARE(dispatchOf({52, 0h}, madeUpBelow(64, 52)), -1);
        QCOMPARE(dispatchOf({1000, 0h}, madeUpBelow(64, 1000)), 2);
    }
};

CLGAUGE_TEST(EventTimesTest)
#include "eventtimestest.moc"
