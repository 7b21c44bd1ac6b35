#include "ui/share/sharedialog.h"
#include "core/formats/import/importer.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "tests/support/controls.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"
#include "ui/share/picturepreview.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

class ShareDialogTest : public QObject
{
    Q_OBJECT

    QList<Run> m_runs;
    const ShareSubject m_subject{[this] { return buildReport(m_runs, madeUpCatalog(), Audience::Public); },
                                 [this] { return m_runs; }};

    static QString previewText(const QWidget& dialog) { return dialog.findChild<QPlainTextEdit*>()->toPlainText(); }

    static void choose(const QWidget& dialog, const QString& box, const QString& text)
    {
        controlNamed<QComboBox>(dialog, box)->setCurrentText(text);
    }

    static void answerFileDialog(const QWidget& dialog, const QString& path)
    {
        QDialog* files = dialog.findChild<QFileDialog*>();
        files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        files->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName("clgauge"); }

    void init()
    {
        QSettings().clear();
        m_runs = madeUpUpdate();
    }

    void copiesWhatItPreviews()
    {
        ShareDialog dialog(m_subject);
        dialog.show();
        press(dialog, "Copy text");
        QCOMPARE(QApplication::clipboard()->text(), previewText(dialog));
        QVERIFY(previewText(dialog).startsWith("### "));
        press(dialog, "Copy image");
        QTRY_VERIFY(QApplication::clipboard()->mimeData()->hasImage());
        const QImage copied = QImage::fromData(QApplication::clipboard()->mimeData()->data("image/png"));
        QCOMPARE(copied, dialog.findChild<PicturePreview*>()->image());
        QCOMPARE(copied.width(), 1380);
        QVERIFY(copied.height() <= 1000);
        QVERIFY(previewText(dialog).contains("<details>"));
    }

    void theDestinationSetsFormatAndSizeAndIsRemembered()
    {
        {
            const ShareDialog dialog(m_subject);
            choose(dialog, "Destination", "Mailing list or Bugzilla");
            press(dialog, "Dark background");
            QTRY_COMPARE(dialog.findChild<PicturePreview*>()->image().width(), 1035);
            QVERIFY(previewText(dialog).contains("\n====="));
        }
        const ShareDialog again(m_subject);
        const QImage picture = again.findChild<PicturePreview*>()->image();
        QVERIFY(picture.pixelColor(1, 1).lightness() < 80);
        copyView(m_subject, ViewKind::Table);
        QCOMPARE(QApplication::clipboard()->text(), previewText(again));
        copyView(m_subject, ViewKind::Chart);
        QCOMPARE(QApplication::clipboard()->image(), picture);
    }

    void rowsAndTitleReachPictureAndText()
    {
        ShareDialog dialog(m_subject);
        dialog.show();
        const int height = dialog.findChild<PicturePreview*>()->image().height();
        choose(dialog, "Rows", "Chosen rows");
        const auto* rows = dialog.findChild<QListWidget*>();
        QVERIFY(rows->isVisible());
        for (int i = 1; i < rows->count(); ++i)
            rows->item(i)->setCheckState(Qt::Unchecked);
        QTest::keyClicks(controlNamed<QLineEdit>(dialog, "Title"), "My update");
        QTRY_VERIFY(previewText(dialog).startsWith("### My update"));
        QCOMPARE(previewText(dialog).count("\n|"), 3);
        QVERIFY(dialog.findChild<PicturePreview*>()->image().height() < height);
    }

    void savesByTheNameAndSaysWhyItCannot()
    {
        const QTemporaryDir folder;
        ShareDialog dialog(m_subject);
        dialog.show();
        for (const auto& [name, start] : {std::pair{"driver-560.35", "\x89PNG"},
                                          {"a.pdf", "%PDF"},
                                          {"a.md", "### "},
                                          {"a.csv", "metric,"},
                                          {"a.html", "<!DOCTYPE"}}) {
            press(dialog, "Save…");
            answerFileDialog(dialog, folder.filePath(name));
            QTRY_VERIFY(QFile::exists(folder.filePath(name)));
            QVERIFY2(readFile(folder.filePath(name)).startsWith(start), name);
        }
        QVERIFY(readFile(folder.filePath("a.html")).contains("data:image/png"));
        press(dialog, "Save…");
        answerFileDialog(dialog, folder.filePath("missing/a.png"));
        QVERIFY(dialog.findChild<QMessageBox*>()->text().contains("missing/a.png"));
    }

    void draggingMakesAFileOfThePicture()
    {
        ShareDialog dialog(m_subject);
        dialog.show();
        auto* preview = dialog.findChild<PicturePreview*>();
        QTRY_VERIFY(test::visibleLabels(dialog).contains("KiB"));
        QTest::mousePress(preview, Qt::LeftButton, {}, {50, 50});
        QTest::mouseMove(preview, {90, 90});
        QTest::mouseRelease(preview, Qt::LeftButton);
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/dragged");
        QCOMPARE(QImage(folder.filePath(Exporter(m_subject).fileName(Language::English) + ".png")), preview->image());
    }

    void runFilesAreAnonymousAndOpenAgain()
    {
        m_runs[1].driver = m_runs[0].driver;
        m_runs[1].created = m_runs[0].created;
        m_runs[0].device.uuid = "1f0e4c52-9d3a-4b6e-8a71-5c2d7e90ab34";
        m_runs[0].originalText = "From: Alice Example";
        m_runs[1].driver.library = "/home/alice/mesa/libOpenCL.so";
        const QTemporaryDir folder;
        ShareDialog dialog(m_subject);
        dialog.show();
        for (int time = 0; time < 2; ++time) {
            press(dialog, "Save run files…");
            answerFileDialog(dialog, folder.path());
        }
        QSet<RunId> ids;
        const QStringList paths = filesToImport(folder.path());
        for (const QString& path : paths) {
            ids << importFile(path).runs.first().id;
            QVERIFY(!readFile(path).toLower().contains("alice") && !readFile(path).contains("1f0e4c52"));
        }
        QCOMPARE(paths.size(), 2);
        QCOMPARE(ids, QSet<RunId>({m_runs[0].id, m_runs[1].id}));
    }
};

CLGAUGE_TEST(ShareDialogTest)
#include "sharedialogtest.moc"
