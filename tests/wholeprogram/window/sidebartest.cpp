#include "tests/faults/faults.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/window/user.h"
#include "ui/pages/result/resultpage.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

using namespace clgauge;
using namespace clgauge::test;

// With no driver at all: driver 550 has two runs, and 560 one.
class SidebarTest : public QObject
{
    Q_OBJECT

    Vendors m_none;
    QList<Run> m_runs;

    static CardKey cardIn(User& user) { return user.library().cards().all().first().key; }

private slots:
    void init()
    {
        startAfresh(m_none.environment());
        m_runs.clear();
        for (const char* driver : {"550", "550", "560"})
            m_runs << madeUpRun(driver, {okResult("fp32.x1", {5})});
        m_runs.first().label = "Undervolted";
        for (const Run& run : std::as_const(m_runs))
            RunStore().add(run);
    }

    void aDriverWithOneRunIsOneRow()
    {
        User user;
        user.sidebar.select<RunId>({m_runs.last().id});
        const QModelIndex row = user.sidebar.currentIndex();
        QVERIFY(row.data().toString().endsWith("560"));
        QCOMPARE(user.sidebar.model()->rowCount(row), 0);
        QCOMPARE(user.sidebar.model()->rowCount(row.siblingAtRow(1)), 2);
        user.pages.setCurrentIndex(Pages::ResultTab);
        QCOMPARE(user.pages.resultPage().runIds(), RunIds{m_runs.last().id});
    }

    void searchNeedsEveryWordAndGivesTheSelectionBack()
    {
        User user;
        user.sidebar.select<RunId>({m_runs.last().id});
        auto* search = controlNamed<QLineEdit>(user.window, "Search devices, drivers, runs");
        search->setText(" example  VOLT ");
        QCOMPARE(User::titlesIn(user.sidebar).size(), 3);
        QCOMPARE(User::titlesIn(user.sidebar).last(), "Undervolted");
        search->setText("volt 560");
        QVERIFY(User::titlesIn(user.sidebar).isEmpty() && user.sees("Nothing matches"));
        search->clear();
        QCOMPARE(user.sidebar.selection().runIds, RunIds{m_runs.last().id});

        search->setText("560");
        user.sidebar.select<RunId>({m_runs.first().id});
        QCOMPARE(user.sidebar.selection().runIds, RunIds{m_runs.first().id});
    }

    void aCardsRunsAreExportedTogether()
    {
        User user;
        user.sidebar.select<CardKey>({cardIn(user)});
        user.trigger("Export…");
        const QTemporaryDir folder;
        emit user.window.findChild<QFileDialog*>()->fileSelected(folder.path());
        QCOMPARE(QDir(folder.path()).entryList({"*.json"}).size(), 3);
    }

    void aCardsNameLastsButIsNotShared()
    {
        {
            User user;
            user.sidebar.select<CardKey>({cardIn(user)});
            user.trigger("Rename device…");
            auto* question = user.window.findChild<QInputDialog*>();
            question->setTextValue("Attic");
            question->accept();
        }
        User user;
        QVERIFY(User::titlesIn(user.sidebar).contains("Attic"));
        user.pages.setCurrentIndex(Pages::ResultTab);
        QVERIFY(user.sees("Attic"));
        QCOMPARE(user.pages.resultPage().publicReport().heading.title, "Example GPU 9000");
    }

    void aCardIsRemovedAfterAQuestionAndComesBack()
    {
        User user;
        user.sidebar.select<CardKey>({cardIn(user)});
        user.trigger("Remove device…");
        QCOMPARE(user.library().runs().size(), 3);
        press(*user.window.findChild<QMessageBox*>(), "Move to trash");
        QVERIFY(!User::titlesIn(user.sidebar).contains("Example GPU 9000"));
        QVERIFY(!QFile::exists(RunStore().pathOf(m_runs.first().id)));
        user.trigger("Undo deletion");
        QCOMPARE(user.library().runs().size(), 3);
    }

    void theWindowReopensOnTheScreenAndOnItsPage()
    {
        QWidget larger;
        larger.setGeometry(larger.screen()->availableGeometry().translated(150, 200).adjusted(0, 0, 150, 300));
        QSettings().setValue("window/geometry", larger.saveGeometry());
        QSettings().setValue("window/page", 2); // As release 1.0.0 numbered them.
        const User user;
        // Off screen, showing a window moves it by its frame.
        const QMargins frame(2, 2, 2, 2);
        QVERIFY((user.window.screen()->availableGeometry() + frame).contains(user.window.geometry()));
        QCOMPARE(user.pages.currentIndex(), Pages::HistoryTab);
    }
};

CLGAUGE_TEST(SidebarTest)
#include "sidebartest.moc"
