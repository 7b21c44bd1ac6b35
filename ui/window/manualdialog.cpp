#include "ui/window/manualdialog.h"

#include "core/model/files.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/dialogs.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace clgauge {
namespace {

const QStringList manualFiles{"comparing.md", "tests.md",    "verdicts.md", "drivers.md", "importing.md",
                              "sharing.md",   "commands.md", "format.md",   "figures.md"};

QString textOfPage(const QString& file)
{
    return QString::fromUtf8(readFile(":/docs/" + file));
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
    for (const QString& file : manualFiles)
        m_contents->addItem(textOfPage(file).section(u'\n', 0, 0).mid(2));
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
    resizeWithinScreen(*this, {1000, 720});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualDialog::showPage);
    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int page) {
        m_page->setMarkdown(textOfPage(manualFiles.value(page, manualFiles.first())));
        spaceOut(*m_page->document(), mixed(palette().text().color(), palette().base().color(), 0.8));
    });
    m_contents->setCurrentRow(0);
}

void ManualDialog::showPage(const QUrl& link)
{
    if (manualFiles.contains(link.fileName()))
        m_contents->setCurrentRow(static_cast<int>(manualFiles.indexOf(link.fileName())));

    // Qt gives headings no anchors.
    const QTextDocument& document = *m_page->document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(u' ', u'-') == link.fragment())
            m_page->verticalScrollBar()->setValue(qRound(document.documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace clgauge
