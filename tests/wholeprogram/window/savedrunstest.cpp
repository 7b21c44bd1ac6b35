#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "tests/faults/faults.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "tests/ui/pages/rowplaces.h"
#include "tests/wholeprogram/window/user.h"
#include "ui/charts/result/resultview.h"
#include "ui/import/importdialog.h"
#include "ui/pages/device/capabilitytree.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>

using namespace clgauge;
using namespace clgauge::test;

// With no driver at all.
class SavedRunsTest : public QObject
{
    Q_OBJECT

    Vendors m_none;

private slots:
    void init() { startAfresh(m_none.environment()); }

    void exampleOpensWithoutADriverAndOnlyOnce()
    {
        User user;
        QVERIFY(user.sees("OCL_ICD_VENDORS limits the search"));
        user.press("Open the example");
        user.trigger("Open the example");
        QCOMPARE(user.library().runs().size(), 4);
        QCOMPARE(user.library().cards().all().size(), 2);
        const RunIds compared = user.pages.comparePage().runIds();
        QCOMPARE(compared.size(), 2);
        QCOMPARE(user.library().load(compared.first()).driver.version, "580.178.04");
        QVERIFY(user.library().load(compared.last()).driver.name.contains("slowed by a layer"));
        QVERIFY(user.sees(" faster"));
        user.trigger("Copy this view");
        QVERIFY(QApplication::clipboard()->mimeData()->hasImage());
    }

    void droppedRunFilesOpenAndPastedTextIsPreviewed()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("run.json"), runToJson(madeUpSuite("550.120")));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder.filePath("run.json"))});
        User user;
        for (int drop = 0; drop < 2; ++drop) {
            QDragEnterEvent enter({400, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QApplication::sendEvent(&user.window, &enter);
            QDropEvent event({400, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
            QApplication::sendEvent(&user.window, &event);
            QCOMPARE(user.library().runs().size(), 1);
        }
        QCOMPARE(user.pages.currentIndex(), Pages::ResultTab);

        QApplication::clipboard()->setText(
            "Platform: P\nDevice: Pasted GPU\nDriver version : 1 (Linux x64)\nKernel launch latency : 5.50 us\n");
        user.trigger("Paste results");
        QVERIFY(user.window.findChild<ImportDialog*>()->isVisible());
        QCOMPARE(user.library().runs().size(), 1);
    }

    void runOfAnAbsentDeviceIsLabelledExportedAndDeleted()
    {
        const Run run = madeUpSuite("550.120");
        RunStore().add(run);
        User user;
        user.sidebar.select({run.id});
        user.trigger("Label…");
        auto* question = user.window.findChild<QInputDialog*>();
        question->setTextValue("<b>before</b>");
        question->accept();
        QVERIFY(user.sidebar.currentIndex().data(SidebarModel::DetailRole).toString().startsWith("<b>before</b>"));

        const QTemporaryDir folder;
        user.trigger("Export…");
        emit user.window.findChild<QFileDialog*>()->fileSelected(folder.filePath("run.json"));
        user.trigger("Move to trash");
        QVERIFY(user.library().runs().isEmpty());
        user.trigger("Undo deletion");
        QVERIFY(QFile::exists(RunStore().pathOf(run.id)));
        user.trigger("Move to trash");
        QVERIFY(user.library().runs().isEmpty());
        user.window.openFiles({folder.filePath("run.json")});
        QCOMPARE(user.library().find(run.id)->label, "<b>before</b>");
    }

    void devicePageShowsWhatWasGainedAndLost()
    {
        Run before = madeUpSuite("550.120");
        Run after = madeUpSuite("560.35");
        before.capabilities.extensions = QStringList{"cl_khr_icd", "cl_khr_fp64"};
        after.capabilities.extensions = QStringList{"cl_khr_icd", "cl_khr_fp16"};
        after.created = before.created.addDays(1);
        User user;
        user.library().add({before, after});
        user.sidebar.select({before.id, after.id});
        user.pages.setCurrentIndex(Pages::DeviceTab);
        auto* tree = user.window.findChild<CapabilityTree*>();
        tree->search("KHR");
        QCOMPARE(User::titlesIn(*tree), (QStringList{"Extensions", "cl_khr_icd", "cl_khr_fp16", "cl_khr_fp64"}));
        user.press("Differences only");
        QCOMPARE(tree->toText().simplified(), "Extensions cl_khr_fp16 Yes Gained cl_khr_fp64 Yes Lost");
    }

    void slowerTestLeadsToABugReportWithBothRuns()
    {
        const Run before = madeUpSuite("550.120");
        const Run after = madeUpSuite("560.35", {{"blas.sgemm.nt", 0.5}});
        User user;
        user.library().add({before, after});
        user.pages.compare({before.id, after.id});
        user.press("Bug report…");
        QVERIFY(user.sees("slower on Example GPU 9000, driver 560.35"));
        QVERIFY(user.sees("TFLOPS, driver 550.120"));
        user.press("Save bug report…");
        const QTemporaryDir folder;
        emit user.window.findChild<QFileDialog*>()->fileSelected(folder.path());
        QCOMPARE(RunStore().load(folder.filePath("clgauge-bug-blas.sgemm.nt/before.json")).id, before.id);
    }

    void aClosedGroupNamesItsHeadlineAndATileOpensItsTest()
    {
        const Run run = madeUpSuite("550.120");
        User user;
        user.library().add(run);
        const QAbstractItemModel& model = *user.tests.model();
        const QModelIndex blas = model.match(model.index(0, 0), TestTreeModel::IdRole, "blas").first();
        user.tests.collapse(blas);
        QCOMPARE(blas.data(TestTreeModel::HeadlineRole).toString(), "SGEMM NN");
        QVERIFY(blas.siblingAtColumn(TestTreeModel::ValueColumn).data().toString().endsWith("TFLOPS"));

        user.pages.setCurrentIndex(Pages::ResultTab);
        QVERIFY(user.sees("Healthy") && !user.sees("theoretical peak of"));
        auto* view = user.window.findChild<ResultView*>();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, test::rectOfRow(*view, "fp64.x4").center());
        QVERIFY(user.sees("theoretical peak of 1.00 TFLOPS"));

        user.pages.setCurrentIndex(Pages::DeviceTab);
        const Report device = user.pages.shareSubject()->publicReport();
        QVERIFY(std::ranges::any_of(device.as<DeviceBody>()->specifications,
                                    [](const auto& fact) { return fact.value == "4.0 x16"; }));
    }

    void userSplitsAWrongMatch()
    {
        const QList<Run> runs = madeUpUpdate();
        User user;
        user.library().add(runs);
        user.sidebar.select({runs.first().id});
        for (auto* menu : user.sidebar.findChildren<QMenu*>())
            emit menu->aboutToShow();
        user.trigger("A device of its own");
        QCOMPARE(user.library().cards().all().size(), 2);
    }

    void damagedAndNewerFilesAreReported()
    {
        const Run run = madeUpSuite("550.120");
        writeFile(RunStore().add(run).path, runToJson(run).replace("\"$clgauge\":1", "\"$clgauge\":9"));
        User user;
        user.trigger("Check drivers…");
        QVERIFY(user.sees("from a newer clgauge"));
    }
};

CLGAUGE_TEST(SavedRunsTest)
#include "savedrunstest.moc"
