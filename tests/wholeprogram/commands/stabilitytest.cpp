#include "core/analysis/steadiness.h"
#include "tests/faults/cpudrivers.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <csignal>

using namespace clgauge;
using namespace clgauge::test;

class StabilityTest : public QObject
{
    Q_OBJECT

    static QStringList arguments(const QString& api, double seconds)
    {
        return {"stability", "--api", api, "--memory", "0.08", "--minutes", QString::number(seconds / 60)};
    }

    CpuDrivers m_drivers;

private slots:
    void initTestCase() { CLGAUGE_NEED(CpuDrivers::apis(), "PoCL or lavapipe"); }

    void init() { clearSavedRuns(); }

    void eachFaultIsCalledByItsKind_data()
    {
        QTest::addColumn<QString>("api");
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<FaultOptions>("options");
        QTest::addColumn<QString>("words");
        for (const Api api : CpuDrivers::apis()) {
            const auto add = [api](Fault fault, const FaultOptions& options, const QString& words) {
                QTest::newRow(qPrintable(idOf(api) + ", " + idOf(fault))) << idOf(api) << fault << options << words;
            };
            add(Fault::StuckBit, {}, "one bit of memory is stuck (bit 13)");
            add(Fault::ForgottenBit, {}, "a cell of memory forgot");
            add(Fault::AliasedAddress, {}, "a wrong address");
            add(Fault::LateWrongProduct, {.amount = 1}, "a product was wrong");
            add(Fault::SkipLaunch, {.only = "stability", .nth = 400}, "a launch was dropped");
            add(Fault::LoseDevice, {.only = "stability", .nth = 400}, "the device was lost in");
        }
    }

    void eachFaultIsCalledByItsKind()
    {
        QFETCH(const QString, api);
        QFETCH(const Fault, fault);
        QFETCH(const FaultOptions, options);
        QFETCH(const QString, words);
        const InjectedFault injected(fault, options);
        Invocation clgauge(arguments(api, 3), m_drivers.under(injected));
        QVERIFY2(clgauge.exitStatus() == 1 && injected.fired(), qPrintable(clgauge.output() + clgauge.errors()));
        QVERIFY2(clgauge.output().contains("Not stable: ") && clgauge.output().contains(words),
                 qPrintable(clgauge.output()));
    }

    void aSoundCardPassesAndTwoRunsCompare()
    {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first.json");
        Invocation sound(arguments(idOf(CpuDrivers::apis().first()), 5) << "--output" << first,
                         m_drivers.environment());
        QVERIFY2(sound.exitStatus() == 0 && sound.output().contains("Stable: no error in"), qPrintable(sound.output()));
        const Run run = savedRuns().first();
        for (const TestResult& result : run.results)
            QVERIFY(result.readings.size() >= 5 && result.value() > 0);

        Invocation again({"run", "--like", first}, m_drivers.environment());
        QCOMPARE(again.exitStatus(), 0);
        QCOMPARE(savedRuns().last().stability.value().memoryLimitBytes,
                 savedRuns().first().stability.value().memoryLimitBytes);
    }

    void lostSpeedIsNoFailure()
    {
        for (const Api api : CpuDrivers::apis()) {
            const InjectedFault sinking(Fault::Sinking, {.amount = 0.5});
            Invocation clgauge(arguments(idOf(api), 6), m_drivers.under(sinking));
            QVERIFY2(clgauge.exitStatus() != 1 && sinking.fired(), qPrintable(clgauge.output()));
            const Steadiness steadiness = Steadiness::of(savedRuns().last());
            QVERIFY(steadiness.errors == 0 && steadiness.held.value().share < 0.6);
        }
    }

    void aDriverThatRunsNothingIsNeverStable()
    {
        for (const Api api : CpuDrivers::apis()) {
            const InjectedFault idle(Fault::SkipLaunch, {.only = "stability"});
            Invocation clgauge(arguments(idOf(api), 3), m_drivers.under(idle));
            QVERIFY2(clgauge.exitStatus() != 0 && idle.fired(), qPrintable(clgauge.output()));
            QCOMPARE(savedRuns().last().stability.value().checkedBytes, 0);
        }
    }

    void stoppingKeepsTheResultAndDyingKeepsThePhase()
    {
        for (const int signal : {SIGINT, SIGKILL}) {
            clearSavedRuns();
            Invocation clgauge(arguments(idOf(CpuDrivers::apis().first()), 0), m_drivers.environment());
            QTRY_VERIFY_WITH_TIMEOUT(!savedRuns().isEmpty() && savedRuns().first().runningTest == stability::memoryId,
                                     60'000);
            QTest::qWait(1500);
            kill(clgauge.pid(), signal);
            clgauge.exitStatus();
            if (signal == SIGINT)
                QVERIFY(savedRuns().first().find(stability::memoryId)->value() > 0);
            else
                QVERIFY(Invocation({"doctor"}, m_drivers.environment()).output().contains("died in the memory test"));
        }
    }
};

CLGAUGE_TEST(StabilityTest)

#include "stabilitytest.moc"
