#pragma once

#include "core/model/unit.h"

#include <optional>

namespace clgauge::importing {

// Any tool's spelling of a rate's or a time's unit.
inline constexpr auto unitPattern =
    R"((?:[kKMGTP]?(?:FLOP[Ss]?(?:/s)?|I?L?OP[Ss](?:/s)?|B/s|BPS)|[nuµμm]?s|US)(?![a-z]))";

// A number as a tool printed it, which may be negative, infinite or not a number at all.
struct Figure {
    double value = 0;
    QString printed;
    QString unit; // Where one follows it.
    QString rest; // What follows those, cut short.

    // The figure that the text starts with. "1,234" is none, since it can be read in two ways.
    static std::optional<Figure> at(QStringView text);
    // The same, if nothing follows it.
    static std::optional<Figure> whole(QStringView text);

    // Whether it is printed with so many decimals. Infinity always passes.
    bool hasDecimals(int count) const;
    bool continuesAsProse() const;
    // As in "10.00 -> 12.00", where nothing says which figure is whose.
    bool hasRival() const;
};

// The count that the text starts with, or 0.
int leadingInteger(QStringView text);

// What turns a figure in the printed unit into one in ours; 0 if they do not measure the same thing.
double scaleOf(const QString& printedUnit, const Unit& unit);

} // namespace clgauge::importing
