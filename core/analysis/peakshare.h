#pragma once

#include "core/model/run.h"

namespace clgauge {

struct PeakShare {
    double peak = 0; // In the test's unit.
    double share = 0;
    QStringList hints; // Translated sentences on what the run shows of the usual causes of a low figure.
};

// Nothing where the theoretical peak is not known.
std::optional<PeakShare> peakShareOf(const Run& run, const TestResult& result);

} // namespace clgauge
