#pragma once

#include "core/model/run.h"

namespace clgauge {

// One translated line of a system's description.
struct Fact {
    QString label; // As it reads within a sentence: "power limit", "PCIe link".
    QString value;
};

struct Difference {
    QString label;
    QString before;
    QString after;
};

// "on" or "off"; empty if that is not known.
QString resizableBarOf(const Board& board);

// What is known of the system, variables included.
QList<Fact> describeSystem(System system);

// What differs besides the driver's version: its compiler, the system, the board, variables and clgauge's version. What
// either run does not know is no difference.
QList<Difference> alsoChanged(const Run& before, const Run& after);

// The extensions of `run` that `other` lacks. None if that does not list its extensions.
QStringList extensionsOnlyIn(const Run& run, const Run& other);

} // namespace clgauge
