#pragma once

#include "core/analysis/clockhealth.h"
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
    ClockHealth clock;
    bool seemsToIssueSingly = false; // A Radeon whose peak takes two operations at once gave about half of it.
    QStringList causes; // Translated sentences on what the run shows of the reasons for a shortfall.
    QStringList failedIds; // Without the conformance tests whose functions are counted.
    QStringList unsteadyIds; // Those of them that isUnsteady().
    int passedTests = 0;
    int testsWithFaults = 0; // Those conformance tests.
    ResultCounts conformance;

    static Health of(const Run& run, const Peaks& peaks);

    // Over a tenth. Drivers in everyday use fail a few in a hundred, which says nothing against the card.
    bool failsManyFunctions() const;
    bool fallsShort() const;
    bool isShortOf(Bound bound) const;
};

// Whether a test that gave the right answer in several passes gave a wrong one in another. The passes do the same work,
// so that points at the hardware rather than at the driver.
bool isUnsteady(const TestResult& result);

} // namespace clgauge
