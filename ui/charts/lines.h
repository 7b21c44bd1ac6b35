#pragma once

#include "ui/charts/sheet.h"

#include <functional>

namespace clgauge {

// Where a line stands among the others, at the moment of drawing.
struct LineLook {
    bool canOpen = false;
    bool isOpen = false;
    bool isStriped = false;
};

// One item of a list. It draws itself onto the next strip of a sheet, in a LineView and in an export alike.
struct Line {
    QString id; // One without it, such as a section's title, cannot be selected.
    QString spoken; // What a screen reader says of it.
    std::function<void(Sheet&, const LineLook&)> draw;
    QString hint;
    QList<Line> children; // It opens to these. Exports have none.
    bool isFold = false; // It only stands for its children, so a click opens it.
};

struct Outline {
    std::function<void(Sheet&)> head; // It stays in view above the lines, if there is one.
    QList<Line> lines;
};

// A line that only takes room, or draws what needs no words.
Line plainLine(const std::function<void(Sheet&)>& draw, const QString& spoken = {});
Line gapLine(double ems);
// "53 unchanged"
Line foldLine(const QString& id, const QString& title, const QList<Line>& children);

// The triangle of a line that can open.
void drawHandle(Sheet& sheet, double middle, const LineLook& look);
// With the margins that a stripe has.
QRectF stripeOf(const Sheet& sheet, const QRectF& strip);
void drawStripe(Sheet& sheet, const QRectF& strip, const LineLook& look);

// Every other row is striped, counted from the last line that is no row.
class Stripes
{
public:
    bool next(const Line& line) { return m_isStriped = !line.id.isEmpty() && !line.isFold && !m_isStriped; }

private:
    bool m_isStriped = false;
};

void addOutline(Sheet& sheet, const Outline& outline);

} // namespace clgauge
