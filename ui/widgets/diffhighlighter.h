#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace clgauge {

// Tints the lines that a unified diff takes away and adds, in colours that the colour-blind can tell apart too.
class DiffHighlighter : public QSyntaxHighlighter
{
public:
    explicit DiffHighlighter(QPlainTextEdit* view);

    // For the next text that the view is given.
    void setEnabled(bool isEnabled) { m_isEnabled = isEnabled; }

protected:
    void highlightBlock(const QString& line) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPlainTextEdit* m_view;
    bool m_isEnabled = true;
};

} // namespace clgauge
