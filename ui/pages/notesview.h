#pragma once

#include "core/analysis/verdict.h"

#include <QTextEdit>

namespace clgauge {

struct Note {
    enum Tone { Body, Strong, Quiet, Warning };

    QString text;
    Tone tone = Body;
    std::optional<Verdict> verdict; // Gives the colour.
};

// Paragraphs of plain text on the window's background, which can be selected, and scroll if they must.
class NotesView : public QTextEdit
{
public:
    // With a number of lines, it is as tall as its text up to that; otherwise it fills its place.
    explicit NotesView(int maxLines = 0);

    void setNotes(const QList<Note>& notes);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    QList<Note> m_notes;
    int m_maxLines;
};

} // namespace clgauge
