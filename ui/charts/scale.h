#pragma once

#include "core/analysis/verdict.h"

namespace clgauge {

struct Tick {
    double at = 0;
    QString label;
};

// The range of an axis, and where it is labelled.
struct Scale {
    Interval range{0, 1};
    QList<Tick> ticks;
    bool isBanded = false; // Each tick ends a band, and its label stands in the middle of that.

    // Widens the range to round numbers, with about this many steps.
    static Scale linear(Interval values, int steps);
    // For dots, which need no zero: padded, and never so close that a small scatter looks like a large one.
    static Scale around(Interval values, int steps);
    // Its range and ticks are decimal logarithms of these positive values.
    static Scale logarithmic(Interval values);
};

// Grows to hold each value that it is given.
struct Extent {
    std::optional<Interval> interval;

    void add(double value);
};

} // namespace clgauge
