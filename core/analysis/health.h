#pragma once

#include "core/analysis/peakshare.h"
#include "core/catalog/catalog.h"
#include "core/model/functionoutcome.h"

namespace clgauge {

// What one run says of a device by itself, with no other run to go by.
struct Health {
    enum class Level { Unknown, Healthy, Doubtful, Failing };

    // How near arithmetic, memory or the link comes to its peak.
    struct Share {
        Bound bound = Bound::None;
        double share = 0;
        bool isShort = false;
    };

    Level level = Level::Unknown;
    QList<Share> shares; // Only where the peak is known, and enough was measured to tell.
    std::optional<double> lowClock; // Under load, as a share of the rated one, if that is too little.
    QStringList causes; // Translated sentences on what the run shows of the reasons for a shortfall.
    QStringList failedIds; // Without the conformance tests whose functions are counted.
    int passedTests = 0;
    int testsWithFaults = 0; // Those conformance tests.
    ResultCounts conformance;

    static Health of(const Run& run, const Peaks& peaks, const Catalog& catalog);

    // Over a tenth. Drivers in everyday use fail a few in a hundred, which says nothing against the card.
    bool failsManyFunctions() const;
    bool fallsShort() const;
    bool isShortOf(Bound bound) const;
};

} // namespace clgauge
