#include "ui/window/manualdialog.h"

#include "core/platform/filecontent.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace clgauge {
namespace {

constexpr int widestPicture = 690;
constexpr int manualPageRole = Qt::UserRole;

QString textOfPage(const QUrl& page)
{
    return QString::fromUtf8(readFile(u':' + page.path()));
}

void listPages(QListWidget& contents)
{
    static const QRegularExpression entry(R"(^- \[(.+?)\]\((.+?)\)|^## (.+))", QRegularExpression::MultilineOption);
    const QUrl readme("qrc:/docs/README.md");
    for (const QRegularExpressionMatch& match : entry.globalMatch(textOfPage(readme))) {
        if (match.hasCaptured(1)) {
            (new QListWidgetItem(match.captured(1), &contents))
                ->setData(manualPageRole, readme.resolved(match.captured(2)));
        } else {
            auto* heading = new QListWidgetItem(match.captured(3), &contents);
            QFont bold = contents.font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setFlags(Qt::NoItemFlags);
        }
    }
}

// Qt would draw a picture at its full size, or scale it coarsely.
void fitPictures(QTextBrowser& browser, const QUrl& page)
{
    QTextDocument& document = *browser.document();
    for (const QTextFormat& format : document.allFormats()) {
        if (!format.isImageFormat())
            continue;
        const QUrl name(format.toImageFormat().name());
        QImage picture =
            QImage(u':' + page.resolved(name).path())
                .scaledToWidth(qRound(widestPicture * browser.devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(browser.devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, name, picture);
    }
    document.markContentsDirty(0, document.characterCount());
}

// As GitHub makes it, so that one link serves both.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

// Qt sets Markdown's headings and tables tight.
void spaceOut(QTextDocument& document, const QColor& rules)
{
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format;
        format.setTopMargin(18);
        if (block.blockFormat().headingLevel() > 0)
            QTextCursor(block).mergeBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorder(0.5);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setBorderBrush(rules);
            format.setCellPadding(4);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    edit.endEditBlock();
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent)
    , m_contents(new QListWidget)
    , m_page(new QTextBrowser)
{
    setWindowTitle(tr("Manual (in English)"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(2);
    listPages(*m_contents);
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 2 * fontMetrics().height());
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(fontMetrics().height());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* row = new QHBoxLayout;
    row->addWidget(m_contents);
    row->addWidget(m_page, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(buttons);
    resizeWithinScreen(*this, {1040, 720});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualDialog::showPage);
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (!item)
            return;
        const QUrl page = item->data(manualPageRole).toUrl();
        m_page->setMarkdown(textOfPage(page));
        fitPictures(*m_page, page);
        spaceOut(*m_page->document(), mixed(palette().text().color(), palette().base().color(), 0.8));
    });
    m_contents->setCurrentRow(0);
}

void ManualDialog::showPage(const QUrl& link)
{
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const QUrl page =
        m_contents->currentItem()->data(manualPageRole).toUrl().resolved(link).adjusted(QUrl::RemoveFragment);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(manualPageRole) == page)
            m_contents->setCurrentRow(row);
    }

    // Qt gives headings no anchors.
    m_page->moveCursor(QTextCursor::Start);
    const QTextDocument& document = *m_page->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            m_page->setTextCursor(QTextCursor(block));
            m_page->verticalScrollBar()->setValue(qRound(document.documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

} // namespace clgauge
