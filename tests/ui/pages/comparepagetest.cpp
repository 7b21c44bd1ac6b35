#include "ui/pages/compare/comparepage.h"
#include "core/platform/filecontent.h"
#include "core/report/ranking.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "tests/ui/pages/rowplaces.h"
#include "ui/charts/compare/reportview.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTranslator>
#include <QTreeView>

using namespace clgauge;
using test::controlNamed;

class ComparePageTest : public QObject
{
    Q_OBJECT

    struct Fixture {
        QTemporaryDir folder;
        Catalog catalog = test::madeUpCatalog();
        Library library{RunStore(folder.path())};
        ComparePage page{catalog, library};
        QList<Run> runs;

        explicit Fixture(const QList<Run>& saved = test::madeUpUpdate())
            : runs(saved)
        {
            for (const QAbstractItemView* view : page.findChildren<QAbstractItemView*>())
                new QAbstractItemModelTester(view->model(), &page);
            library.add(runs);
            page.resize(940, 680);
            page.show();
            page.setRuns(ids());
        }

        RunIds ids() const
        {
            RunIds all;
            for (const Run& run : runs)
                all << run.id;
            return all;
        }

        ReportView& chart() const { return *controlNamed<ReportView>(page, "Chart of the results"); }
        QString text(const QString& name) const { return controlNamed<QTextEdit>(page, name)->toPlainText(); }
        void press(const QString& name) const { controlNamed<QAbstractButton>(page, name)->click(); }

        void click(const QString& row, Qt::KeyboardModifiers modifiers = {}) const
        {
            chart().scrollTo(indexOfRow(*chart().model(), row));
            QTest::mouseClick(chart().viewport(), Qt::LeftButton, modifiers, test::rectOfRow(chart(), row).center());
        }

        QList<QAction*> runsToAdd() const
        {
            QMenu* menu = controlNamed<QPushButton>(page, "Add run")->menu();
            emit menu->aboutToShow();
            return menu->actions();
        }

        void showUnchanged() const
        {
            for (const QAbstractButton* button : page.findChildren<QAbstractButton*>()) {
                if (button->accessibleName().endsWith(" unchanged"))
                    press(button->accessibleName());
            }
        }
        bool says(const QString& words) const { return test::visibleLabels(page).contains(words); }
    };

private slots:
    void barsAreRenamedReorderedAndHighlighted()
    {
        Fixture fixture;
        fixture.press("Bars…");
        auto* list = fixture.page.findChild<QListWidget*>();
        list->item(1)->setText("Mine");
        list->item(0)->setCheckState(Qt::Checked);
        list->item(1)->setCheckState(Qt::Checked);
        controlNamed<QAbstractButton>(*list->window(), "Down")->click();
        const Report report = fixture.page.publicReport();
        const QList<Bar> bars = Ranking::of(*report.as<Results>(), *report.as<Results>()->tests.first()).bars;
        QCOMPARE(bars.first().name, "Mine");
        QVERIFY(bars.first().isHighlighted && !bars.last().isHighlighted);
        QVERIFY(!fixture.page.currentChart().isEmpty());
    }

    void opensOnTheWorstRow()
    {
        const Fixture fixture;
        QVERIFY(controlNamed<QWidget>(fixture.page, "1 broken")->x()
                < controlNamed<QWidget>(fixture.page, "3 slower")->x());
        QVERIFY(fixture.text("Summary").contains("Also changed: kernel"));
        const auto& log = *controlNamed<QPlainTextEdit>(fixture.page, "Log");
        QVERIFY(log.isVisible() && log.toPlainText().contains("__subdf3"));

        const QSignalSpy bugs(&fixture.page, &ComparePage::bugReportRequested);
        fixture.press("Bug report…");
        QCOMPARE(bugs.first(), QVariantList({QVariant::fromValue(fixture.runs[1].id), "fp64.x4"}));
    }

    void countsFilterAndUnchangedRowsFold()
    {
        const Fixture fixture;
        const auto shows = [&](const char* id) { return !test::rectOfRow(fixture.chart(), id).isNull(); };
        QVERIFY(shows("fp64.x4") && shows("blas.sgemm.nt") && !shows("fp32.x4"));
        fixture.press("3 slower");
        QVERIFY(!shows("fp64.x4") && shows("blas.sgemm.nt"));
        QVERIFY(!fixture.text("About the selected test").contains("broken"));
        fixture.press("Table");
        QCOMPARE(controlNamed<QTreeView>(fixture.page, "Table of the results")->model()->rowCount(), 3);
        fixture.press("Change");
        fixture.press("3 slower");
        QVERIFY(shows("fp64.x4"));
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Return})
            QTest::keyClick(&fixture.chart(), key);
        QVERIFY(shows("fp32.x4"));
    }

    void aScreenReaderGetsEachRow()
    {
        const Fixture fixture;
        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(&fixture.chart())->tableInterface();
        QVERIFY(table && table->rowCount() > 4);
        const QString first = table->cellAt(0, 0)->text(QAccessible::Name);
        QVERIFY2(first.startsWith("fp64") && first.contains("broken"), qPrintable(first));
    }

    void countsKeepTheirWordsInANarrowWindow()
    {
        Fixture fixture;
        fixture.page.resize(500, 680);
        QApplication::processEvents();
        const QWidget& bar = *controlNamed<QWidget>(fixture.page, "Counts");
        const Report report = fixture.page.publicReport();
        for (const StandingCount& count : report.as<Comparison>()->counts) {
            const auto& chip = *controlNamed<QAbstractButton>(bar, count.words());
            QCOMPARE(chip.text(), count.words());
            QVERIFY(chip.isVisible() && bar.rect().contains(chip.geometry()));
        }
    }

    void tabReachesEveryControl()
    {
        Fixture fixture;
        fixture.library.add(test::madeUpRun("570", {}));
        fixture.page.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&fixture.page));
        controlNamed<QComboBox>(fixture.page, "Before")->setFocus();
        for (const char* name :
             {"Remove Before", "Swap the two runs", "After", "Remove After", "Add run", "1 broken"}) {
            QTest::keyClick(fixture.page.focusWidget(), Qt::Key_Tab);
            const QWidget* stop = fixture.page.focusWidget();
            QVERIFY2(stop->accessibleName() == name || stop->property("text") == name, name);
        }
        QList<QWidget*> stops;
        while (stops.size() < 20 && fixture.page.focusWidget() != &fixture.chart()) {
            QTest::keyClick(fixture.page.focusWidget(), Qt::Key_Tab);
            stops << fixture.page.focusWidget();
        }
        for (const char* name : {"Change", "Values", "Table", "Details", "Chart of the results"})
            QVERIFY2(stops.contains(controlNamed<QWidget>(fixture.page, name)), name);
    }

    void eightRunsLeaveRoomForRowsAndNameTheBrokenOne()
    {
        QList<Run> runs;
        while (runs.size() < 8)
            runs << test::madeUpSuite(QString::number(530 + runs.size()), {{"fp64", runs.size() == 6 ? 0 : 1}});
        Fixture fixture(runs);
        // What a 1080p screen leaves at twice the size.
        fixture.page.resize(700, 420);
        QApplication::processEvents();
        QVERIFY(fixture.text("Summary").contains("536: 1 broken"));
        QVERIFY(fixture.chart().height() >= 9 * test::rectOfRow(fixture.chart(), "fp64.x4").height());
        fixture.press("Details");
        QVERIFY(controlNamed<QWidget>(fixture.page, "Log")->isVisible());
    }

    void offersOtherCardsByTheirTitles()
    {
        QList<Run> runs(3);
        for (int i = 0; i < runs.size(); ++i) {
            runs[i] = test::madeUpRun("1", {test::okResult("fp32.x1", {i + 1.0})});
            runs[i].device.name = "Card " + QString::number(i);
        }
        runs[2].tool = {"clpeak", "1.1.2"};
        Fixture fixture(runs);
        fixture.page.setRuns({runs[2].id});
        fixture.page.setCardTitles({{fixture.library.cardKeyOf(runs[0]), "R&D"}});
        QVERIFY(controlNamed<QComboBox>(fixture.page, "Run")->currentText().startsWith("Card 2"));
        const QList<QAction*> offered = fixture.runsToAdd();
        QCOMPARE(offered.size(), 2);
        QVERIFY(offered[0]->text().startsWith("Card 1") && offered[1]->text().startsWith("R&&D"));
        offered[1]->trigger();
        QVERIFY(controlNamed<QComboBox>(fixture.page, "R&D")->currentText().startsWith("R&D"));
        QCOMPARE(fixture.page.runIds(), RunIds({runs[2].id, runs[0].id}));
        QVERIFY(fixture.text("Summary").startsWith("Card 2 leads in 1 of 1"));
        QVERIFY(fixture.text("Summary").contains("by up to 3.0× ("));
        QVERIFY(fixture.chart().model()->index(0, 0).data().toString().contains("R&D"));
        QCOMPARE(fixture.page.publicReport().as<Results>()->runs.last().tag, "Card 0");
    }

    void keepsItsPlaceWhenShownAgain()
    {
        Fixture fixture;
        fixture.showUnchanged();
        QScrollBar& bar = *fixture.chart().verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 0);
        for (const int place : {0, 40}) {
            bar.setValue(place);
            fixture.page.hide();
            fixture.page.show();
            QApplication::processEvents();
            QCOMPARE(bar.value(), place);
        }
    }

    void selectedRowShowsItsDetail()
    {
        const Fixture fixture;
        fixture.showUnchanged();
        fixture.click("fp32.x4");
        const QString notes = fixture.text("About the selected test");
        QVERIFY2(notes.contains("within ±3%") && notes.contains("98% of the theoretical peak"), qPrintable(notes));
        QVERIFY(controlNamed<QWidget>(fixture.page, "Chart of the passes")->isVisible());
        QVERIFY(!controlNamed<QWidget>(fixture.page, "Bug report…")->isVisible());
        fixture.press("As table");
        const auto& passes = *controlNamed<QTreeView>(fixture.page, "Table of the passes");
        QVERIFY(passes.isVisible());
        QCOMPARE(passes.model()->rowCount(), 7);
        const auto* shapes = controlNamed<QTreeView>(fixture.page, "Table of the kernel shapes")->model();
        QVERIFY(shapes->index(1, 2).data().toString().startsWith("✓ 30."));

        fixture.press("3 slower");
        fixture.click("sweep.bandwidth");
        QVERIFY(fixture.text("About the selected test").contains("slower from 8 MiB to 16 MiB"));
        QCOMPARE(passes.model()->rowCount(), 19);
    }

    void keyboardOpensGroupsAndSelects()
    {
        Fixture fixture;
        fixture.showUnchanged();
        fixture.click("fp32.x4");
        QVERIFY(test::rectOfRow(fixture.chart(), "fp32.x1").isNull());
        QTest::keyClick(&fixture.chart(), Qt::Key_Right);
        QTest::keyClick(&fixture.chart(), Qt::Key_Down, Qt::ShiftModifier);
        fixture.click("blas.sdot", Qt::ControlModifier);
        const QStringList selected{"blas.sdot", "fp32.x1", "fp32.x4"};
        QCOMPARE(fixture.page.selectedRows(), selected);

        for (const char* view : {"Table", "Values"}) {
            fixture.press(view);
            QCOMPARE(fixture.page.selectedRows(), selected);
        }
        QCOMPARE(fixture.page.chartKind(), ChartKind::Values);
        QVERIFY(!test::rectOfRow(fixture.chart(), "fp32.x1").isNull());
    }

    void retestsWhatChangedOrMayHave()
    {
        const Fixture fixture;
        const QSignalSpy retests(&fixture.page, &ComparePage::retestRequested);
        fixture.press("Re-test changed");
        QCOMPARE(retests.first()[0].value<RunIds>(), fixture.ids());
        const QStringList tests = retests.first()[1].toStringList();
        QVERIFY(tests.contains("fp64.x4") && tests.contains("int.i8.x16") && tests.contains("blas.sgemm.tn"));
        QVERIFY(!tests.contains("fp32.x4"));
    }

    void choosesSwapsAddsAndRemovesRuns()
    {
        QList<Run> runs;
        while (runs.size() <= maxReportRuns)
            runs << test::madeUpRun(QString::number(runs.size()), {test::okResult("fp32.x1", {1})});
        Fixture fixture(runs);
        const RunIds ids = fixture.ids();
        QCOMPARE(fixture.page.runIds(), ids.mid(0, maxReportRuns));
        QVERIFY(!controlNamed<QWidget>(fixture.page, "Add run")->isEnabled());

        fixture.page.setRuns({ids[5], {"unknown"}, ids[5]});
        QCOMPARE(fixture.page.runIds(), RunIds{ids[5]});
        fixture.runsToAdd().first()->trigger();
        QCOMPARE(fixture.page.runIds(), RunIds({ids[4], ids[5]}));
        fixture.press("Swap the two runs");
        QTest::keyClick(controlNamed<QComboBox>(fixture.page, "After"), Qt::Key_Down);
        QCOMPARE(fixture.page.runIds(), RunIds({ids[5], ids[3]}));
        fixture.runsToAdd().first()->trigger();
        fixture.press("Remove 5");
        QCOMPARE(fixture.page.runIds(), RunIds({ids[3], ids.last()}));
    }

    void followsTheLibraryAndSharesNothingPrivate()
    {
        Fixture fixture;
        fixture.showUnchanged();
        fixture.click("fp32.x4");
        fixture.library.edit(fixture.runs[1].id, [](Run& run) { run.label = "<b>in /home/alice/mesa"; });
        QVERIFY(controlNamed<QComboBox>(fixture.page, "After")->currentText().contains("<b>in /home/alice"));
        QCOMPARE(fixture.page.publicReport().as<Results>()->runs[1].name, "560.35 – <b>in ~/mesa");
        QVERIFY(fixture.page.selectedRows().contains("fp32.x4"));

        QFile::remove(fixture.library.store().pathOf(fixture.runs[0].id));
        fixture.library.scan();
        QTRY_COMPARE(fixture.page.runIds(), RunIds{fixture.runs[1].id});
        QVERIFY(fixture.text("Summary").contains("Only one driver"));
    }

    void emptyStatesSayWhatToDo()
    {
        Fixture fixture(QList<Run>{});
        QVERIFY(fixture.says("before your next driver update") && !fixture.page.hasReport());
        const QSignalSpy examples(&fixture.page, &ComparePage::exampleRequested);
        fixture.press("Open the example");
        QCOMPARE(examples.size(), 1);

        const Run run = test::madeUpRun("1", {});
        fixture.library.add(run);
        QVERIFY(fixture.says("Nothing to compare yet"));
        writeFile(fixture.library.store().pathOf(run.id), "{");
        fixture.page.setRuns({run.id});
        QVERIFY(fixture.says(run.id.text) && !fixture.page.hasReport());
    }

    void followsThePalette()
    {
        Fixture fixture;
        const auto shows = [&](const QColor& color) {
            const QImage image = fixture.chart().grab().toImage().convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.width() * image.height(), color.rgb()) > 100;
        };
        QTRY_VERIFY(shows(ChartTheme::light().worse));
        fixture.page.setPalette(QPalette(QColor(40, 40, 40)));
        QTRY_VERIFY(shows(ChartTheme::dark().worse));
    }

    void fitsASmallWindowInAWordierLanguage()
    {
        struct Wordy : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char* text, const char*, int) const override
            {
                return QString(text).leftJustified(qstrlen(text) * 8 / 5, u'n');
            }
        } wordy;
        QApplication::installTranslator(&wordy);
        Fixture fixture;
        fixture.page.resize(780, 540);
        QApplication::processEvents();
        QCOMPARE(fixture.page.size(), QSize(780, 540));
        QVERIFY(fixture.page.findChild<ReportView*>()->height() > 200);
    }

    void showsAnyRuns()
    {
        QRandomGenerator random(7);
        QList<Run> runs(maxReportRuns);
        std::ranges::generate(runs, [&] { return test::randomRun(random); });
        Fixture fixture(runs);
        for (int count = 1; count <= maxReportRuns; ++count) {
            fixture.page.setRuns(fixture.ids().mid(0, count));
            fixture.page.setView(static_cast<ComparePage::View>(count % 3));
            QVERIFY(fixture.page.hasReport());
            QCOMPARE(fixture.page.minimumSizeHint().expandedTo({780, 540}), QSize(780, 540));
        }
    }
};

CLGAUGE_TEST(ComparePageTest)
#include "comparepagetest.moc"
