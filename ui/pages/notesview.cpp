#include "ui/pages/notesview.h"

#include "ui/charts/theme.h"

#include <QAbstractTextDocumentLayout>

namespace clgauge {

NotesView::NotesView(int leadingNotes)
    : m_leadingNotes(leadingNotes)
{
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this] {
        m_isOpen = !m_isOpen;
        fill();
    });
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(3);
    if (leadingNotes > 0) {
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
    return {20 * line, std::min(qCeil(document()->size().height()) + 1, m_leadingNotes > 0 ? 14 * line : 0)};
}

QSize NotesView::minimumSizeHint() const
{
    return {4 * fontMetrics().height(), fontMetrics().height()};
}

void NotesView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void NotesView::fill()
{
    const ChartTheme theme = ChartTheme::of(*this);
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();

    const int others = m_leadingNotes > 0 && m_notes.size() > m_leadingNotes ? m_notes.size() - m_leadingNotes : 0;
    for (const Note& note : m_notes.mid(0, m_isOpen ? -1 : m_notes.size() - others)) {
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
    if (others > 0) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref("#more");
        link.setForeground(theme.accent);
        cursor.insertText(QStringLiteral("  "));
        cursor.insertText(m_isOpen ? tr("Show less") : tr("Show %n more", "notes", others), link);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace clgauge
