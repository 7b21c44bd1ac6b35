#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// Gravity between all pairs in one cluster. A body is x, y, z and its mass; a result, the field and the potential.
struct Gravity {
    static constexpr float softening = 0.0625;

    // An amount is the number of bodies, and of those in a cluster. An item is one body's pull on another.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        harness::Ladder ladder = harness::Ladder::doubling(limits, 1024, 16 * harness::mebibyte, {16, 16});
        for (harness::Amount& rung : ladder.rungs)
            rung.iterations = 512;
        ladder.rungs.prepend({512, 32});
        ladder.preferredSize = 1024;
        return ladder;
    }

    static double work(harness::Amount amount) { return static_cast<double>(amount.size * amount.iterations); }

    explicit Gravity(qint64 clusterSize);

    std::vector<float> bodies;
    RoundedResults fields;
};

// Coulomb and Lennard-Jones forces in one cell. An atom is x, y, z and its charge; a result, the force and the energy.
// Each cluster of atoms meets the atoms that follow it in the cell, which wraps around.
struct AtomCell {
    static constexpr int atomCount = 512;
    static constexpr int clusterSize = 8;
    static constexpr int neighbours = 64;
    static constexpr float softening = 0.0625;
    static constexpr float sigmaSquared = 0.046875;

    AtomCell();

    std::vector<float> atoms;
    RoundedResults forces;
};

} // namespace clgauge::problems
