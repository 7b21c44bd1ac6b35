#pragma once

#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// Discrete Fourier transforms of a few signals. Complex numbers are pairs of floats.
struct Fourier {
    static constexpr int points = 512;
    // By the usual count for a fast transform: 5 N log2 N.
    static constexpr double flopsPerPoint = 5 * 9;

    Fourier();

    std::vector<float> signal;
    std::vector<float> twiddles; // exp(-2 pi i k / points), for the first half of all k.
    RoundedResults spectra;
};

} // namespace clgauge::problems
