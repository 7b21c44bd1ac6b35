#pragma once

#include "ui/charts/textstyle.h"

namespace clgauge {

// Drivers' names, broken into level lines for narrow columns.
struct ColumnNames {
    QString shared; // The words that all begin with, which the lines then lack: "NVIDIA".
    // "580" over ".178.04". What stands in brackets, such as a build, always goes below. A first line that is a
    // version stays whole, and may need smaller letters.
    QList<QStringList> lines;

    static ColumnNames of(QStringList names, const TextStyle& first, const TextStyle& further, double width);
};

} // namespace clgauge
