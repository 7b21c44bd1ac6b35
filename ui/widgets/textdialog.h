#pragma once

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;

namespace clgauge {

// Plain text in a fixed font, with Copy.
class TextDialog : public QDialog
{
    Q_OBJECT

public:
    TextDialog(const QString& title, const QString& introduction, const QString& text, QWidget* parent);

    void setIntroduction(const QString& text);
    void setText(const QString& text);
    QPushButton* addButton(const QString& text);

private:
    QLabel* m_introduction;
    QPlainTextEdit* m_text;
    QDialogButtonBox* m_buttons;
};

} // namespace clgauge
