#include "core/platform/filecontent.h"
#include "tests/support/testmain.h"
#include "ui/window/manualdialog.h"

#include <QDirIterator>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace clgauge;

class ManualTest : public QObject
{
    Q_OBJECT

    struct Reader {
        ManualDialog dialog{nullptr};
        QListWidget& contents = *dialog.findChild<QListWidget*>();
        QTextBrowser& page = *dialog.findChild<QTextBrowser*>();

        QString title() const { return page.document()->begin().text(); }
        bool open(const QString& title)
        {
            const QList<QListWidgetItem*> items = contents.findItems(title, Qt::MatchExactly);
            contents.setCurrentItem(items.value(0));
            return !items.isEmpty();
        }
    };

    static QString textOf(const QString& path) { return QString::fromUtf8(readFile(path)); }
    static QString titleOf(const QString& path) { return textOf(path).section(u'\n', 0, 0).mid(2); }

    static QList<QUrl> linksIn(const QString& path)
    {
        QTextDocument document;
        document.setMarkdown(textOf(path));
        QList<QUrl> links;
        for (const QTextFormat& format : document.allFormats()) {
            const QUrl link(
                format.stringProperty(format.isImageFormat() ? QTextFormat::ImageName : QTextFormat::AnchorHref));
            if (!link.isEmpty() && link.isRelative())
                links << link;
        }
        return links;
    }

private slots:
    void opensOnTheFirstStepsAndScrollsToAHeading()
    {
        Reader reader;
        reader.dialog.show();
        QCOMPARE(reader.title(), "Getting started");
        emit reader.page.anchorClicked(QUrl("reference/verdicts.md#sweeps"));
        QCOMPARE(reader.title(), "Statuses and verdicts");
        QVERIFY(reader.page.verticalScrollBar()->value() > 0);
    }

    void pageIsListedAndHasNoDeadLink_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator pages(CLGAUGE_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            const QString path = pages.next();
            if (!path.contains("/docs/builders/") && !path.endsWith("README.md"))
                QTest::newRow(qPrintable(path.section("/docs/", -1))) << path;
        }
    }

    void pageIsListedAndHasNoDeadLink()
    {
        QFETCH(const QString, path);
        Reader reader;
        QVERIFY2(reader.open(titleOf(path)), "docs/README.md must list the page under its title");
        for (const QUrl& link : linksIn(path)) {
            reader.open(titleOf(path));
            const QString target = QUrl::fromLocalFile(path).resolved(link).toLocalFile();
            QVERIFY2(QFile::exists(target), qPrintable(link.toString()));
            if (target.endsWith(".png")) {
                const auto picture =
                    reader.page.document()->resource(QTextDocument::ImageResource, link).value<QImage>();
                QVERIFY2(!picture.isNull() && picture.width() < reader.dialog.width(), qPrintable(target));
                continue;
            }
            emit reader.page.anchorClicked(link);
            QCOMPARE(reader.title(), titleOf(target));
            if (link.hasFragment())
                QVERIFY2(reader.page.textCursor().blockFormat().headingLevel() > 1, qPrintable(link.toString()));
        }
    }

    void theOtherPagesHaveNoDeadLink()
    {
        for (const char* page : {"README.md", "CHANGELOG.md", "CONTRIBUTING.md", "docs/builders/building.md",
                                 "docs/builders/figures.md"}) {
            const QFileInfo file(QDir(CLGAUGE_SOURCE_DIR), page);
            for (const QUrl& link : linksIn(file.filePath()))
                QVERIFY2(file.dir().exists(link.path()), qPrintable(link.toString()));
        }
    }
};

CLGAUGE_TEST(ManualTest)
#include "manualtest.moc"
