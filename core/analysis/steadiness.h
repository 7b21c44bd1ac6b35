#pragma once

#include "core/model/run.h"

namespace clgauge {

// What a stability run says of its card.
struct Steadiness {
    enum class Answer { Stable, Unstable, Untested };

    // The speed of the last passes as a share of the first cycle's, for the load that has lost more.
    struct Held {
        double share = 1;
        bool isOfMemory = false;
        bool isAlarming = false;
        bool isAtSteadyClocks = false; // As memory that repeats bad transfers would do.
    };

    // The warm card under the arithmetic.
    struct Warm {
        std::optional<double> watts;
        std::optional<double> celsius;
        std::optional<double> gflopsPerWatt;
    };

    // A pass needs so much checked work.
    static constexpr double leastBytes = 2e9;
    static constexpr double leastOperations = 4e9;

    Answer answer = Answer::Untested;
    qint64 errors = 0;
    std::optional<Reading> ending; // That of a step which did not come back well.
    bool wasLost = false; // Under load, the device was lost or the machine went down.
    std::optional<Held> held;
    Warm warm;

    // The run must have a record of stability.
    static Steadiness of(const Run& run);
};

} // namespace clgauge
