#pragma once

#include "core/runner/conformance/judging/number.h"

#include <vector>

namespace clgauge::conformance {

// An operation on two values. In its texts, %1 and %2 are the operands, U and S the unsigned and the signed type, and
// B is the highest bit's number.
struct Operation {
    const char* text;
    Whole (*compute)(Number x, Number y); // Of one lane. Both are of the signed type.
    const char* inGlsl = text;
};

struct Expression {
    enum class Kind { Variable, Constant, Swizzle, Operation };

    Kind kind = Kind::Variable;
    int variable = 0; // Also of a swizzle.
    std::vector<Bits> lanes; // A constant's values, or the lanes that a swizzle picks.
    const Operation* operation = nullptr;
    std::vector<Expression> operands;
};

struct Statement {
    enum class Kind {
        Add, // Adds the value to the target.
        Loop, // Up to three times, as the value's first lane says.
        Branch, // By a bit of the value's first lane.
        FlipLane, // Changes one lane of the target by the value's first.
        Exchange, // Adds a neighbour's value to the target, by way of local memory.
        Rounds, // Twice in all work-items.
    };

    Kind kind = Kind::Add;
    Expression value;
    int target = 0;
    int number = 0; // The lane, or the bits in which the neighbour's index differs.
    std::vector<Statement> body;
    std::vector<Statement> otherwise;
};

// A program over one unsigned type. Nothing in it is undefined: sums wrap, a shift's count wraps, and no divisor is 0
// or -1. Its variables begin as mixtures of the arguments x, y and z, and its result is their weighted sum.
struct RandomProgram {
    Type type = Type::UInt;
    int lanes = 1;
    bool isLong = false; // Only such a one has exchanges.
    std::vector<Statement> body;

    // The first four, and those that it mentions.
    QList<int> variables() const;
};

// The same program for the same seed.
RandomProgram shortProgram(Type type, int lanes, unsigned seed);
RandomProgram longProgram(Type type, int lanes, unsigned seed);

} // namespace clgauge::conformance
