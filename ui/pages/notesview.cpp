#include "ui/pages/notesview.h"

#include "ui/charts/theme.h"

#include <QAbstractTextDocumentLayout>

namespace clgauge {

NotesView::NotesView(int maxLines)
    : m_maxLines(maxLines)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(3);
    if (maxLines > 0) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &QWidget::updateGeometry);
    }
}

void NotesView::setNotes(const QList<Note>& notes)
{
    m_notes = notes;
    m_notes.removeIf([](const Note& note) { return note.text.isEmpty(); });
    fill();
}

QSize NotesView::sizeHint() const
{
    const int line = fontMetrics().lineSpacing() + 3;
    return {20 * line, std::min(qCeil(document()->size().height()) + 1, m_maxLines * line)};
}

QSize NotesView::minimumSizeHint() const
{
    return {4 * fontMetrics().height(), fontMetrics().height()};
}

void NotesView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void NotesView::fill()
{
    const ChartTheme theme = ChartTheme::of(*this);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Note& note : std::as_const(m_notes)) {
        QTextBlockFormat block;
        QTextCharFormat characters;
        characters.setFontWeight(note.tone == Note::Strong ? QFont::Bold : QFont::Normal);
        characters.setForeground(note.tone == Note::Quiet ? theme.mutedText : palette().color(QPalette::WindowText));
        if (note.verdict || note.tone == Note::Warning)
            characters.setForeground(note.verdict ? theme.verdict(*note.verdict) : theme.warning);
        block.setTopMargin(3);
        if (!cursor.atStart())
            cursor.insertBlock(block);
        cursor.insertText(note.tone == Note::Warning ? QStringLiteral("⚠ ") + note.text : note.text, characters);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace clgauge
