#pragma once

#include "core/model/run.h"

#include <QHash>

namespace clgauge {

// Estimates what is left of one run from how long its tests have taken.
class TimeLeft
{
public:
    void record(const QString& testId, int pass, double seconds);
    // Empty until a few tests have been seen.
    std::optional<double> secondsFor(const Run& run) const;

    // How many readings the run still needs.
    static int readingsLeft(const Run& run);

private:
    struct Durations {
        QHash<QString, double> byTest;
        double total = 0;
        int count = 0;
    };

    Durations m_firstPass; // It also builds, and tries shapes and sizes.
    Durations m_laterPasses;
};

// "about 3 min left"
QString timeLeftText(double seconds);

} // namespace clgauge
