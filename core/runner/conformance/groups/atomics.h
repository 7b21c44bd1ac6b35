#pragma once

#include "core/runner/conformance/judging/function.h"
#include "core/runner/conformance/judging/trial.h"

namespace clgauge::conformance {

enum class Atomic { Add, Subtract, Increment, Decrement, Min, Max, And, Or, Xor, Exchange, CompareExchange };

// One work-item alone. Memory holds x, the operand is y, and z is what a compare-exchange looks for. The results are
// what the call returns, and what it leaves in memory.
Function atomicFunction(Atomic operation, Type type);

// Many work-items change one counter, each for some rounds. From the value that each call returns, the work-item works
// out what it has taken from the counter, and keeps that. Whatever the order, the counter and what they all keep add up
// to the same, unless a change was lost or a wrong value returned.
struct Contention {
    static constexpr Bits start = 1 << 30;
    static constexpr int rounds = 64;

    Type word; // The output is the counter, then one of these for each work-item, then a zeroed one for each round.
    int groups;
    int surplus = 0; // What the work-items add to the sum, beside 1 each for having run.

    // Its input is the number of rounds, and then the counter's start.
    Trial trial(const QString& call) const;
};

} // namespace clgauge::conformance
