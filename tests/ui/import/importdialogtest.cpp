#include "ui/import/importdialog.h"
#include "core/formats/import/importer.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/controls.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeView>

using namespace clgauge;
using namespace clgauge::test;

class ImportDialogTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;

    static QAbstractButton* importButton(const QWidget& dialog)
    {
        return controlNamed<QAbstractButton>(dialog, "Import");
    }
    static QTreeView* list(const QWidget& dialog) { return controlNamed<QTreeView>(dialog, "Runs found"); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_library = std::make_unique<Library>(RunStore(m_folder->filePath("store")));
    }

    void asksForViennaClsDriver()
    {
        ImportDialog dialog(*m_library, {});
        const QSignalSpy imported(&dialog, &ImportDialog::imported);
        dialog.show();
        QVERIFY(!importButton(dialog)->isEnabled());
        QApplication::clipboard()->setText(sample("viennacl.txt"));
        QTest::keySequence(&dialog, QKeySequence::Paste);
        QTRY_VERIFY(visibleLabels(dialog).contains("names no driver"));
        QTest::keyClicks(dialog.focusWidget(), "24.1");
        QVERIFY(!visibleLabels(dialog).contains("names no driver"));

        auto* date = controlNamed<QLineEdit>(dialog, "Date");
        date->setText("01/02/2024");
        QVERIFY(!importButton(dialog)->isEnabled());
        date->setText("2024-02-01");
        controlNamed<QLineEdit>(dialog, "Label")->setText("old");
        controlNamed<QComboBox>(dialog, "Device")->setEditText("My card");
        QVERIFY(m_library->runs().isEmpty());
        QTest::keyClick(date, Qt::Key_Return);
        QCOMPARE(imported.size(), 1);

        const Run run = m_library->load(imported.at(0).at(0).value<RunIds>().at(0));
        QCOMPARE(QStringList({run.driver.version, run.label, run.device.name}),
                 QStringList({"24.1", "old", "My card"}));
        QCOMPARE(run.created.toLocalTime().date(), QDate(2024, 2, 1));
    }

    void asksWhoseCardItIs_data()
    {
        QTest::addColumn<bool>("isOwn");
        QTest::newRow("own") << true;
        QTest::newRow("somebody else's") << false;
    }

    void asksWhoseCardItIs()
    {
        QFETCH(const bool, isOwn);
        const QString log = sample("clpeak-2.0.txt");
        Run own = test::madeUpRun("1", {});
        own.device = importBytes(log.toUtf8()).runs.first().device;
        m_library->add(own);
        ImportDialog dialog(*m_library, {});
        dialog.show();
        dialog.takeText(log);
        QTRY_VERIFY(importButton(dialog)->isEnabled());
        QVERIFY(controlNamed<QAbstractButton>(dialog, "This card:")->isChecked());
        press(dialog, "Somebody else's card");
        if (isOwn)
            press(dialog, "This card:");
        const QSignalSpy imported(&dialog, &ImportDialog::imported);
        importButton(dialog)->click();
        QCOMPARE(isSameCard(own, m_library->load(imported.at(0).at(0).value<RunIds>().at(0))), isOwn);
    }

    void aBadFileInADroppedFolderStopsNoOther()
    {
        QDir(m_folder->path()).mkpath("logs/more");
        writeFile(m_folder->filePath("logs/a.txt"), "no platforms found");
        writeFile(m_folder->filePath("logs/b.txt"), sample("clpeak-2.csv"));
        writeFile(m_folder->filePath("logs/copy.txt"), sample("clpeak-2.csv"));
        writeFile(m_folder->filePath("logs/more/c"), sample("clpeak-1.txt"));
        ImportDialog dialog(*m_library, {});
        const QAbstractItemModelTester tester(list(dialog)->model());
        dialog.show();
        QMimeData content;
        content.setUrls({QUrl::fromLocalFile(m_folder->filePath("logs")), QUrl::fromLocalFile("/no/such/file")});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &content, Qt::LeftButton, {});
        QApplication::sendEvent(&dialog, &enter);
        QApplication::sendEvent(&dialog, &drop);
        QTRY_VERIFY(importButton(dialog)->isEnabled());

        QAbstractItemModel* model = list(dialog)->model();
        QCOMPARE(model->rowCount(), 3);
        const QString skipped = dialog.findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY2(skipped.contains("a.txt: No OpenCL") && skipped.contains("CUDA") && skipped.contains("/no/such/file"),
                 qPrintable(skipped));
        model->setData(model->index(1, 0), Qt::Unchecked, Qt::CheckStateRole);
        list(dialog)->selectAll();
        controlNamed<QLineEdit>(dialog, "Label")->setText("both");
        press(dialog, "Import");
        QCOMPARE(m_library->runs().size(), 2);
        QCOMPARE(m_library->runs()[0].label + m_library->runs()[1].label, "bothboth");
        QVERIFY(m_library->runs()[0].driver.version != m_library->runs()[1].driver.version);
    }

    void importingAgainCorrectsAndMakesNoDuplicate()
    {
        Run first = importBytes(sample("clpeak-1.txt")).runs.first();
        first.label = "kept";
        m_library->add(first);
        ImportDialog dialog(*m_library, {});
        const QSignalSpy imported(&dialog, &ImportDialog::imported);
        dialog.takeText(sample("clpeak-1.txt").replace("\n", "\n> "));
        QTRY_VERIFY(importButton(dialog)->isEnabled());
        QVERIFY(list(dialog)->model()->index(0, FoundRuns::SourceColumn).data().toString().contains("Already saved"));
        controlNamed<QComboBox>(dialog, "Driver")->setEditText("5.4");
        press(dialog, "Import");
        QCOMPARE(imported.at(0).at(0).value<RunIds>(), RunIds{first.id});
        QCOMPARE(m_library->runs().size(), 1);
        QCOMPARE(m_library->runs()[0].label + m_library->runs()[0].driver.version, "kept5.4");
    }
};

CLGAUGE_TEST(ImportDialogTest)
#include "importdialogtest.moc"
