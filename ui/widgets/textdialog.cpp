#include "ui/widgets/textdialog.h"

#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>

namespace clgauge {

TextDialog::TextDialog(const QString& title, const QString& introduction, const QString& text, QWidget* parent)
    : QDialog(parent)
    , m_introduction(new TextLabel(TextRole::Body, introduction))
    , m_text(new LogView(title))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    setText(text);
    QPushButton* copy = addButton(tr("&Copy"));
    connect(copy, &QPushButton::clicked, this, [this, copy] {
        QApplication::clipboard()->setText(m_text->toPlainText());
        copy->setText(tr("Copied"));
        QTimer::singleShot(2000, copy, [copy] { copy->setText(tr("&Copy")); });
    });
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
