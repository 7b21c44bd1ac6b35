#include "core/report/buildreport.h"
#include "core/store/codestore.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "ui/pages/compare/rowdetail.h"

#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeView>

using namespace clgauge;

class CodeViewTest : public QObject
{
    Q_OBJECT

    static Run runWith(double value, qint64 registers, const QByteArray& listing)
    {
        const PackedCode code = PackedCode::of(listing);
        TestResult blur = test::okResult("workload.blur", QList<double>(7, value));
        blur.code = CodeStore().keep(
            {.kernels = {{.name = "blur", .registers = registers, .hash = shortHash(listing), .isMachineCode = true}},
             .isSteady = true,
             .files = {{"blur.ptx", CodeFile::Kind::Text, code.id}}},
            {code});
        return test::madeUpRun(QString::number(value), {blur, test::okResult("fp32.x1", QList<double>(7, 1))});
    }

    struct Pane {
        explicit Pane(const QList<Run>& runs)
        {
            detail.setResults(*buildReport(runs, Catalog::builtIn()).as<Results>(), runs.size() > 1);
            detail.setCurrent("workload.blur");
            detail.resize(900, 260);
            detail.show();
            tabs.setCurrentIndex(codeTab);
        }

        QString listing() const { return test::controlNamed<QPlainTextEdit>(detail, "Generated code")->toPlainText(); }

        static constexpr int codeTab = 2;
        RowDetail detail;
        QTabWidget& tabs = *test::controlNamed<QTabWidget>(detail, "Details");
    };

private slots:
    void showsFactsAndTheDifference()
    {
        Pane pane({runWith(100, 96, "ld;\nfma;\nst;\n"), runWith(70, 128, "ld;\nmul;\n<b>add</b>;\nst;\n")});
        QCOMPARE(pane.tabs.tabText(Pane::codeTab), "Code");
        QTRY_VERIFY(pane.listing().contains(" ld;\n-fma;\n+mul;\n+<b>add</b>;\n st;"));
        const QAbstractItemModel& facts =
            *test::controlNamed<QTreeView>(pane.detail, "Table of the code's facts")->model();
        QCOMPARE(facts.index(0, 1).data().toString() + ' ' + facts.index(0, 2).data().toString(), "96 128");
        QVERIFY(test::controlNamed<QPlainTextEdit>(pane.detail, "Generated code")->isVisible());
        test::press(pane.detail, "Facts");
        QVERIFY(test::controlNamed<QTreeView>(pane.detail, "Table of the code's facts")->isVisible());
        QVERIFY(test::visibleLabels(pane.detail).contains("other code of the same source"));

        pane.detail.setCurrent("fp32.x1");
        QVERIFY(!pane.tabs.isTabEnabled(Pane::codeTab));
    }

    void showsTheCodeItselfIfThereIsNoDifference()
    {
        const Pane pane({runWith(100, 96, "fma;\n"), runWith(70, 96, "fma;\n")});
        QTRY_COMPARE(pane.listing(), "fma;\n");
        QVERIFY(test::visibleLabels(pane.detail).contains("clocks or the runtime"));
    }

    void saysSoIfTheCodeIsElsewhere()
    {
        const QList<Run> runs{runWith(100, 96, "fma;\n"), runWith(70, 128, "mul;\n")};
        QDir(CodeStore().folder()).removeRecursively();
        const Pane pane(runs);
        QTRY_VERIFY(test::visibleLabels(pane.detail).contains("only on the computer that measured"));
    }
};

CLGAUGE_TEST(CodeViewTest)
#include "codeviewtest.moc"
