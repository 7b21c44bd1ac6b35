#include "core/platform/filecontent.h"
#include "tests/core/report/parts.h"
#include "tests/faults/faults.h"
#include "tests/support/busyhost.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/window/user.h"
#include "ui/charts/compare/reportview.h"
#include "ui/pages/stability/stabilitypage.h"
#include "ui/window/programdialog.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>

using namespace clgauge;
using namespace clgauge::test;

class WindowRunTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;
    QProcessEnvironment m_environment;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        m_environment = m_vendors.environment();
    }

    void init() { startAfresh(m_environment); }

    void fromATickToTheChart()
    {
        User user;
        const QAbstractItemModelTester tester(user.tests.model());
        QVERIFY(user.sees("Run once now"));
        user.choosePreset(Preset::Quick);
        user.tickOnly({"fp32.x4", "latency.map."});
        user.press("Run");
        user.waitUntilMeasured();
        const QModelIndex group =
            user.tests.model()->match(user.tests.model()->index(0, 0), TestTreeModel::IdRole, "fp32").first();
        QVERIFY(group.siblingAtColumn(TestTreeModel::ValueColumn).data().toString().endsWith("FLOPS"));
        QCOMPARE(group.siblingAtColumn(TestTreeModel::StatusColumn).data().toString(), "Checked");
        QVERIFY(user.sees("only a Quick run"));
        QCOMPARE(user.pages.currentIndex(), Pages::ResultTab);
        QVERIFY(user.sees("No peak is known") && !user.sees("Healthy"));

        user.press("Run");
        user.waitUntilMeasured();
        QCOMPARE(user.pages.currentIndex(), Pages::CompareTab);
        QVERIFY(user.window.findChild<ReportView*>()->isVisible());
        const Report report = user.pages.comparePage().publicReport();
        QCOMPARE(report.as<Results>()->runs.last().header.id, user.library().runs().first().id);
        QCOMPARE(test::allRows(report).size(), 2);
        QVERIFY(test::allRows(report).first().cells.at(0).value && test::allRows(report).first().cells.at(1).value);
    }

    void aStabilityTestIsWatchedStoppedAndKept()
    {
        // PoCL then offers 1 GiB, rather than most of this machine's memory.
        QProcessEnvironment small = m_environment;
        small.insert("POCL_MEMORY_LIMIT", "1");
        useEnvironment(small);
        User user;
        user.pages.setCurrentIndex(Pages::StabilityTab);
        QVERIFY(user.sees("fills the card's memory"));
        user.press("Start");
        QTRY_VERIFY(user.window.findChild<QMessageBox*>());
        user.window.findChild<QMessageBox*>()->button(QMessageBox::Ok)->click();
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("No error so far"), 120'000);
        QVERIFY(user.sees("of 10:00") && !user.pages.stabilityPage().hasReport());
        user.press("Stop");
        user.waitUntilMeasured();
        QCOMPARE(user.pages.currentIndex(), Pages::StabilityTab);
        QVERIFY(user.library().runs().first().isOfStability());
        QVERIFY(user.pages.shareSubject()->publicReport().as<StabilityBody>());
    }

    void aProgramIsTriedAddedAndMeasuredLikeAnyTest()
    {
        User user;
        user.press("Add program…");
        auto* dialog = user.window.findChild<ProgramDialog*>();
        dialog->findChild<QLineEdit*>()->setText("'" CLGAUGE_TESTS_DIR "/tenkernels' opencl 2 fp32.x4");
        user.press("Try it");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("The longest: "), 60'000);
        auto* output = dialog->findChild<QPlainTextEdit*>();
        QTextCursor onFigure = output->textCursor();
        onFigure.setPosition(static_cast<int>(output->toPlainText().indexOf("200")) + 1);
        output->setTextCursor(onFigure);
        QVERIFY(user.sees("figure 200 points"));
        user.press("Add");
        QVERIFY(user.tests.tests().tickedIds().contains("program.tenkernels.time"));

        user.choosePreset(Preset::Quick);
        user.tickOnly({"program"});
        user.press("Run");
        user.waitUntilMeasured();
        QCOMPARE(user.library().runs().first().find("program.tenkernels.figure.own")->value().value_or(0), 200.0);
        QVERIFY(user.sees("Its results are not checked"));
        user.window.workspace().removeProgram("tenkernels");
        QVERIFY(!user.tests.tests().tickedIds().contains("program.tenkernels.time"));
    }

    void aRunWaitsForTheProgramsInItsWay()
    {
        User user;
        user.isPatient = true;
        user.choosePreset(Preset::Quick);
        user.tickOnly({"latency.map."});
        std::optional<test::BusyHost> busy(std::in_place);
        user.press("Run");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("md5sum is using"), 15'000);
        user.press("Wait for them");
        QTest::qWait(2000);
        QVERIFY(user.sees("begins when they have finished") && user.library().runs().isEmpty());
        busy.reset();
        user.isPatient = false;
        user.waitUntilMeasured();
        QCOMPARE(user.library().runs().size(), 1);
        QVERIFY(!user.sees("md5sum"));
    }

    void aSetTicksItsTestsAndSaysHowLongTheyTake()
    {
        User user;
        const auto button = [&](const QString& title) {
            const auto buttons = user.pages.runPage().findChildren<QAbstractButton*>();
            return *std::ranges::find_if(buttons, [&](auto* each) { return each->text().startsWith(title); });
        };
        button("Health check")->click();
        QVERIFY(user.pages.runPage().tickedTests().contains("fp32.x4"));
        QVERIFY(button("Health check")->isChecked() && !button("Default")->isChecked());
        const QString standard = button("Health check")->text();
        QVERIFY(user.sees("about " + standard.section(" · ", 1)));
        user.choosePreset(Preset::Thorough);
        QVERIFY(button("Health check")->text() != standard);
    }

    void whatTheDeviceLacksIsGreyedOut()
    {
        User user;
        const auto cell = [&](const QString& id, int column) {
            const QAbstractItemModel& model = *user.tests.model();
            return model.match(model.index(0, 0), TestTreeModel::IdRole, id).first().siblingAtColumn(column);
        };
        QVERIFY(cell("matrix", TestTreeModel::TextColumn).data().toString().contains("does not offer"));
        QVERIFY(cell("matrix", TestTreeModel::TitleColumn).data(Qt::ForegroundRole).isValid());
        QVERIFY(!cell("fp64", TestTreeModel::TitleColumn).data(Qt::ForegroundRole).isValid());
    }

    void ticksAndPresetAreRemembered()
    {
        {
            User user;
            user.choosePreset(Preset::Thorough);
            user.tickOnly({"latency.map."});
        }
        User user;
        QCOMPARE(user.pages.runPage().tickedTests(), QStringList{"latency.map"});
        user.press("Run");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("Pass 2 of 15") || user.pages.runPage().shownRun().results.value(0).value(),
                                 120'000);
        QCOMPARE(user.pages.runPage().shownRun().passes, 15);
    }

    void stopEndsAHungDriverAndKeepsTheRest()
    {
        // The order is random, and a run that is stopped in its first test has nothing to keep.
        for (int attempt = 0; attempt < 20; ++attempt) {
            const InjectedFault hang(Fault::Hang, {.only = "count"});
            useEnvironment(hang.environment());
            User user;
            user.tickOnly({"latency.map.", "latency.unmap.", "latency.roundtrip."});
            user.press("Run");
            QTRY_VERIFY_WITH_TIMEOUT(hang.fired(), 120'000);
            QTRY_COMPARE(user.pages.runPage().shownRun().runningTest, "latency.roundtrip");
            const Run before = user.pages.runPage().shownRun();
            user.press("Stop");
            user.waitUntilMeasured();
            if (RunSnapshot{before}.hasReadings()) {
                const Run kept = user.library().load(before.id);
                for (const char* id : {"latency.map", "latency.unmap"})
                    QCOMPARE(kept.find(id)->value(), before.find(id)->value());
                return;
            }
            QVERIFY(user.library().runs().isEmpty());
        }
        QFAIL("The hung test always came first.");
    }

    void failedTestLeadsToABugReport()
    {
        const InjectedFault abort(Fault::Abort, {.only = "count"});
        useEnvironment(abort.environment());
        User user;
        user.tickOnly({"latency.roundtrip."});
        user.press("Run");
        user.waitUntilMeasured();
        user.press("Log and bug report…");
        QVERIFY(user.sees(lastWords));
        user.press("Save bug report…");
        const QTemporaryDir folder;
        emit user.window.findChild<QFileDialog*>()->fileSelected(folder.path());
        QVERIFY(QFile::exists(folder.filePath("clgauge-bug-latency.roundtrip/latency.cl")));
    }

    void resultThatCannotBeSavedStaysWithSaveAs()
    {
        qputenv("XDG_DATA_HOME", "/proc/read-only");
        User user;
        user.choosePreset(Preset::Quick);
        user.tickOnly({"latency.map."});
        user.press("Run");
        user.waitUntilMeasured();
        QVERIFY(user.pages.runPage().shownRun().find("latency.map")->value());
        user.press("Save as…");
        const QTemporaryDir folder;
        emit user.window.findChild<QFileDialog*>()->fileSelected(folder.filePath("kept.json"));
        QVERIFY(RunStore().load(folder.filePath("kept.json")).find("latency.map")->value());
        QVERIFY(!user.sees("is not saved"));
    }

    void runThatCannotBeSavedWarnsAtOnceAndHoldsUpQuitting()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("clgauge"), "in the folder's way");
        qputenv("XDG_DATA_HOME", folder.path().toUtf8());
        User user;
        user.choosePreset(Preset::Thorough);
        user.tickOnly({"latency.map.", "latency.unmap."});
        user.press("Run");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("is not being saved"), 120'000);
        QTRY_VERIFY_WITH_TIMEOUT(user.pages.runPage().shownRun().readingCount() > 0, 120'000);
        QVERIFY(!user.window.close());
        QVERIFY(user.sees("Close and lose it?"));
        user.press("Cancel");

        QFile::remove(folder.filePath("clgauge"));
        user.press("Try again");
        QVERIFY(RunStore().load(user.library().runs().first().path).readingCount() > 0);
        QVERIFY(user.window.close());
    }

    void brokenDriverHasARowThatSaysWhatToDo()
    {
        Vendors vendors;
        vendors.addStub("aborts", Stub::AbortOnLoad);
        useEnvironment(vendors.environment());
        User user;
        QVERIFY(User::titlesIn(user.sidebar).contains("aborts.icd"));
        user.press("What to do…");
        QVERIFY(user.sees(lastWords));
    }
};

CLGAUGE_TEST(WindowRunTest)
#include "windowruntest.moc"
