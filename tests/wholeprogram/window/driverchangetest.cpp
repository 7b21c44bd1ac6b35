#include "core/engine/plan.h"
#include "tests/faults/faults.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/window/user.h"
#include "ui/window/adddriverdialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>

using namespace clgauge;
using namespace clgauge::test;

class DriverChangeTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;
    QProcessEnvironment m_environment;

    // Of the present device and driver, with a latency that no real driver has.
    static Run earlierRun(User& user)
    {
        const Workspace& workspace = user.window.workspace();
        Run run = plannedRun(workspace.devices().first(), workspace.catalog(), {"latency.map", "latency.unmap"}, 5).run;
        run.created = run.created.addDays(-1);
        run.state = RunState::Finished;
        for (TestResult& result : run.results)
            result.readings = okResult(result.id, {1e7, 1e7, 1e7, 1e7, 1.001e7}).readings;
        return run;
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        m_environment = m_vendors.environment();
    }

    void init() { startAfresh(m_environment); }

    void newBuildBringsTheOfferThenAComparisonAndARetest()
    {
        User user;
        Run before = earlierRun(user);
        before.driver.buildId = "0123";
        user.library().add(before);
        QVERIFY(user.sees("has a new build of driver"));
        user.press("Run the same tests and compare");
        user.waitUntilMeasured();
        QVERIFY(!user.sees("has a new build of driver"));
        QVERIFY(user.sees("2 faster"));

        user.press("Re-test changed");
        user.waitUntilMeasured();
        const RunIds compared = user.pages.comparePage().runIds();
        QCOMPARE(compared.size(), 3);
        QCOMPARE(compared.first(), before.id);
        QCOMPARE(user.library().find(compared[2])->retestOf, compared[1]);
        QCOMPARE(user.library().find(compared[2])->tests.first().passes.count, 15);
    }

    void deadRunGoesOnWithoutItsTest()
    {
        Run dead;
        {
            User user;
            dead = earlierRun(user);
        }
        dead.state = RunState::Running;
        dead.runningTest = "latency.map";
        for (TestResult& result : dead.results)
            result.readings.resize(3);
        RunStore().add(dead);
        User user;
        QVERIFY(user.sees("died during the test"));
        user.press("Go on without it");
        user.waitUntilMeasured();
        QCOMPARE(user.library().find(dead.id)->find("latency.map")->status, Status::Crashed);
        QCOMPARE(user.library().find(dead.id)->find("latency.unmap")->passes.count, 5);
    }

    void addedDriverIsMeasuredBesideTheInstalledOne()
    {
        User user;
        user.trigger("Add driver…");
        auto* dialog = user.window.findChild<AddDriverDialog*>();
        dialog->findChild<QLineEdit*>()->setText("/no/such/prefix");
        user.press("Add");
        QVERIFY(user.sees("There is no driver at /no/such/prefix"));
        dialog->findChild<QLineEdit*>()->setText(m_vendors.path());
        dialog->findChild<QPlainTextEdit*>()->setPlainText("\nPOCL_MAX_PTHREAD_COUNT=1\n");
        user.press("Add");
        QTRY_COMPARE_WITH_TIMEOUT(user.pages.runPage().tickedDevices().size(), 2, 120'000);

        user.choosePreset(Preset::Quick);
        user.tickOnly({"latency.map."});
        user.press("Run");
        user.waitUntilMeasured();
        QCOMPARE(user.pages.currentIndex(), Pages::CompareTab);
        QVERIFY(user.sees("POCL_MAX_PTHREAD_COUNT"));
    }
};

CLGAUGE_TEST(DriverChangeTest)
#include "driverchangetest.moc"
