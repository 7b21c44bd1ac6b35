#include "ui/pages/history/historypage.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "tests/ui/pages/rowplaces.h"
#include "ui/charts/heatmapview.h"
#include "ui/charts/historyview.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QTreeView>

using namespace clgauge;
using test::controlNamed;

class HistoryPageTest : public QObject
{
    Q_OBJECT

    struct Fixture {
        QTemporaryDir folder;
        Catalog catalog = test::madeUpCatalog();
        Library library{RunStore(folder.path())};
        HistoryPage page{catalog, library};
        HistoryView& chart = *controlNamed<HistoryView>(page, "Chart of the test over time");
        HeatMapView& map = *controlNamed<HeatMapView>(page, "Heat map of tests against drivers");
        QTreeView& table = *controlNamed<QTreeView>(page, "Table of the runs");
        QAbstractItemModelTester tester{table.model()};
        QSignalSpy requests{&page, &HistoryPage::compareRequested};
        RunIds ids;

        Fixture()
        {
            add("550", 100);
            add("550", 101);
            add("555", 100);
            add("560", 80);
            page.resize(940, 680);
            page.show();
            page.setCard(library.cardKeyOf(library.runs().first()));
        }

        void add(const QString& driver, double sgemm)
        {
            const Run run = test::madeUpRun(driver, {test::okResult("fp32.x1", QList<double>(7, 5)),
                                                     test::okResult("blas.sgemm.nt", QList<double>(7, sgemm))});
            library.add(run);
            ids << run.id;
        }

        QString summary() const { return controlNamed<QTextEdit>(page, "Summary")->toPlainText(); }
    };

private slots:
    void opensOnTheHeatMapAndLeadsToATest()
    {
        Fixture fixture;
        QVERIFY(test::visibleLabels(fixture.page).contains("560: 1 slower."));
        QVERIFY(fixture.page.publicReport().as<HeatMapBody>());
        QVERIFY(test::rectOfRow(fixture.map, "fp32.x1").isEmpty());

        QTest::mouseClick(fixture.map.viewport(), Qt::LeftButton, {},
                          test::rectOfRow(fixture.map, "blas.sgemm.nt").center());
        QVERIFY(fixture.summary().contains("560: 20% slower, against 555."));
        QVERIFY(fixture.summary().endsWith("21% slower, against 550."));
        QCOMPARE(fixture.page.publicReport().heading.summary.join(u'\n'), fixture.summary());
        QVERIFY(fixture.chart.rectOf(fixture.ids[3].text).top() > fixture.chart.rectOf(fixture.ids[2].text).bottom());

        QTest::keyClick(controlNamed<QComboBox>(fixture.page, "Test"), Qt::Key_Up);
        fixture.add("565", 50);
        QCOMPARE(fixture.summary(), "fp32 ×1: no clear change across 4 drivers.");
        QCOMPARE(fixture.table.model()->rowCount(), 5);
        test::press(fixture.page, "‹ All tests");
        QVERIFY(test::visibleLabels(fixture.page).contains("565: 1 slower."));
    }

    void keysUnfoldTheSteadyTestsAndOpenOne()
    {
        const Fixture fixture;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(&fixture.map, key);
        QVERIFY(fixture.chart.isVisible() && fixture.summary().startsWith("fp32 ×1"));
    }

    void twoDotsAreComparedOldestFirst()
    {
        Fixture fixture;
        fixture.page.openTest("blas.sgemm.nt");
        for (const int run : {0, 0, 3, 1})
            QTest::mouseClick(fixture.chart.viewport(), Qt::LeftButton, {},
                              fixture.chart.rectOf(fixture.ids[run].text).center());
        QCOMPARE(fixture.requests.size(), 1);
        QCOMPARE(fixture.requests.first().first().value<RunIds>(), RunIds({fixture.ids[1], fixture.ids[3]}));
    }

    void keyboardAndTablePickToo()
    {
        Fixture fixture;
        fixture.page.openTest("blas.sgemm.nt");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Left, Qt::Key_Space})
            QTest::keyClick(&fixture.chart, key);
        QCOMPARE(fixture.table.model()->index(2, 0).data(Qt::CheckStateRole), QVariant(Qt::Checked));
        fixture.table.setCurrentIndex(fixture.table.model()->index(0, 0));
        QTest::keyClick(&fixture.table, Qt::Key_Space);
        QCOMPARE(fixture.requests.first().first().value<RunIds>(), RunIds({fixture.ids[0], fixture.ids[2]}));
    }

    void cardWithoutRunsOffersOne()
    {
        Fixture fixture;
        fixture.page.setCard(CardIdentity::unique().key());
        QVERIFY(!fixture.page.hasReport() && !fixture.chart.isVisible());
        QVERIFY(controlNamed<QWidget>(fixture.page, "Run now")->isVisible());
    }
};

CLGAUGE_TEST(HistoryPageTest)
#include "historypagetest.moc"
