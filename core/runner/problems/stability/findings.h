#pragma once

#include "core/model/stability.h"

#include <array>
#include <vector>

namespace clgauge::problems {

// Four words that a check has found, of which one or more are wrong.
struct WrongVector {
    quint32 piece = 0;
    quint32 index = 0; // Of the vector.
    std::array<quint32, 4> found{};
};

// What the launches since the last reset have left in their buffer of findings.
struct MemoryFindings {
    static constexpr int mostExamples = 8;
    static constexpr int words = 4 + 6 * mostExamples;

    quint32 groupsDone = 0;
    quint32 wrongVectors = 0;
    QList<WrongVector> examples;

    static MemoryFindings of(const std::vector<quint32>& buffer);
};

// What else is known of a wrong vector.
struct VectorHistory {
    quint32 round = 0;
    std::array<quint32, 4> reread{}; // By the host.
    bool wasRight = false; // At an earlier check, with no write since.
};

StabilityFault faultOf(const WrongVector& wrong, const VectorHistory& history);

} // namespace clgauge::problems
