#pragma once

#include <QString>

#include <optional>

namespace clgauge::importing {

// A number as a tool printed it, which may be negative, infinite or not a number at all.
struct Figure {
    double value = 0;
    QString printed;
    QString rest; // What follows it, cut short.

    // The figure that the text starts with. "1,234" is none, since it can be read in two ways.
    static std::optional<Figure> at(QStringView text);
    // The same, if nothing follows it.
    static std::optional<Figure> whole(QStringView text);
};

// The count that the text starts with, or 0.
int leadingInteger(QStringView text);

// Whether this text, which follows a figure and its unit, makes a sentence of the row.
bool continuesAsProse(QStringView rest);

} // namespace clgauge::importing
