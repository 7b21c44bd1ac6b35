#pragma once

#include "core/analysis/verdict.h"

#include <QTextBrowser>

namespace clgauge {

struct Note {
    enum Tone { Body, Strong, Quiet, Warning };

    QString text;
    Tone tone = Body;
    std::optional<Verdict> verdict; // Gives the colour.
};

// Paragraphs of plain text on the window's background, which can be selected, and scroll if they must.
class NotesView : public QTextBrowser
{
    Q_OBJECT

public:
    // With a number of notes, it shows that many whole, and a link to the others. Otherwise it fills its place.
    explicit NotesView(int leadingNotes = 0);

    void setNotes(const QList<Note>& notes);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    QList<Note> m_notes;
    int m_leadingNotes;
    bool m_isOpen = false;
};

} // namespace clgauge
