#include "ui/widgets/diffhighlighter.h"

#include "ui/widgets/colors.h"

#include <QPlainTextEdit>

namespace clgauge {

DiffHighlighter::DiffHighlighter(QPlainTextEdit* view)
    : QSyntaxHighlighter(view->document())
    , m_view(view)
{
    view->installEventFilter(this);
}

void DiffHighlighter::highlightBlock(const QString& line)
{
    if (!m_isEnabled)
        return;
    const QPalette& palette = m_view->palette();
    QTextCharFormat format;
    if (line.startsWith(u"@@") || line.startsWith(u"--- ") || line.startsWith(u"+++ "))
        format.setForeground(quietText(palette));
    else if (line.startsWith(u'-'))
        format.setBackground(mixed(palette.base().color(), troubleText(palette), 0.18));
    else if (line.startsWith(u'+'))
        format.setBackground(mixed(palette.base().color(), accentColor(isDark(palette)), 0.18));
    setFormat(0, static_cast<int>(line.size()), format);
}

bool DiffHighlighter::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return false;
}

} // namespace clgauge
