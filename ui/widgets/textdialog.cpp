#include "ui/widgets/textdialog.h"

#include "ui/widgets/look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clgauge {

TextDialog::TextDialog(const QString& title, const QString& introduction, const QString& text, QWidget* parent)
    : QDialog(parent)
    , m_introduction(new TextLabel(TextRole::Body, introduction))
    , m_text(new QPlainTextEdit(text))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setAccessibleName(title);
    connect(addButton(tr("&Copy")), &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_text->toPlainText()); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_introduction);
    column->addWidget(m_text);
    column->addWidget(m_buttons);
    resize(780, 500);
}

void TextDialog::setIntroduction(const QString& text)
{
    m_introduction->setText(text);
}

void TextDialog::setText(const QString& text)
{
    if (text != m_text->toPlainText())
        m_text->setPlainText(text);
}

QPushButton* TextDialog::addButton(const QString& text)
{
    return m_buttons->addButton(text, QDialogButtonBox::ActionRole);
}

} // namespace clgauge
