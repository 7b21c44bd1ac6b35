#pragma once

#include "core/model/run.h"

#include <QHash>

namespace clgauge {

struct ResultBar {
    double length = 0; // From 0 to 1.
    bool isOfOwnPeak = false;
};

// By test. Without a peak of its own, a rate is set against the highest peak of its group and unit or, if none of them
// has one, against their highest result. There is no bar for a time, for a rate beyond the peak of its neighbours, or
// for applications, which each count items of their own.
QHash<QString, ResultBar> resultBars(const Run& run);

} // namespace clgauge
