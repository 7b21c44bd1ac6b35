#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// Discrete Fourier transforms of a few signals. Complex numbers are pairs of floats.
struct Fourier {
    static constexpr int points = 512;
    // By the usual count for a fast transform: 5 N log2 N.
    static constexpr double flopsPerPoint = 5 * 9;

    // A size is the number of points, of all transforms together.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, 2 * points, 128 * harness::mebibyte, {8, 8});
    }

    static double work(harness::Amount amount) { return flopsPerPoint * static_cast<double>(amount.size); }

    Fourier();

    std::vector<float> signal;
    std::vector<float> twiddles; // exp(-2 pi i k / points), for the first half of all k.
    RoundedResults spectra;
};

} // namespace clgauge::problems
