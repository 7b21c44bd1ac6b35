#pragma once

#include "core/analysis/peakshare.h"

namespace clgauge {

// What a run shows of the card's clock. The peak of arithmetic is at the clock that was held, so no share shows this.
struct ClockHealth {
    enum class Kind {
        Unremarkable,
        AtUsualLimit, // Its own power limit holds it down, which is no fault.
        Hot,
        Stuck,
        Low,
    };

    Kind kind = Kind::Unremarkable;
    std::optional<double> heldMhz;
    std::optional<double> shareOfRated;
    std::optional<double> highestCelsius;
    // Where the clock is neither rated nor seen: the one at which the card would give the arithmetic that it gave.
    std::optional<double> impliedMhz;

    static ClockHealth of(const Run& run, const Peaks& peaks);

    bool fallsShort() const { return kind != Kind::Unremarkable && kind != Kind::AtUsualLimit; }
};

} // namespace clgauge
