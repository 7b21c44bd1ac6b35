#pragma once

#include "core/model/enumnames.h"
#include "core/model/notes/savedtext.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <optional>

namespace clgauge {

// The rows of a stability run.
namespace stability {
inline const QString memoryId = QStringLiteral("stability.memory");
inline const QString computeId = QStringLiteral("stability.compute");
inline const QString capacityId = QStringLiteral("stability.capacity");

inline constexpr double fewestSeconds = 3;
inline constexpr double mostSeconds = 7 * 24 * 3600;
} // namespace stability

enum class StressPhase { Preparing, Memory, Compute, Changing };

constexpr auto enumNames(StressPhase)
{
    return std::array{"preparing", "memory", "compute", "changing"};
}

// As RunHeader::runningTest has it: "stability.changing".
inline QString testIdOf(StressPhase phase)
{
    return "stability." + idOf(phase);
}

// Wrong results of one kind that one check has found.
struct StabilityFault {
    enum class Kind { OneBit, SeveralBits, Blank, WrongAddress, Forgotten, InTransit, DroppedLaunch, WrongProduct };

    Kind kind = Kind::SeveralBits;
    qint64 count = 1;
    std::optional<int> bit; // Of a word, if that one alone was wrong.
    SavedText example;
    double seconds = 0; // Since the load began.
    std::optional<double> celsius;
    StressPhase phase = StressPhase::Preparing;
    QJsonObject unknown;
};

constexpr auto enumNames(StabilityFault::Kind)
{
    return std::array{"one-bit",   "several-bits", "blank",          "wrong-address",
                      "forgotten", "in-transit",   "dropped-launch", "wrong-product"};
}

// What the card itself has counted. Each is absent where it cannot be read.
struct CardCounters {
    std::optional<qint64> correctedErrors;
    std::optional<qint64> uncorrectedErrors;
    std::optional<qint64> linkReplays;
    std::optional<qint64> xidEvents;
    QJsonObject unknown;
};

struct MemoryCoverage {
    qint64 freeBytes = 0; // Of the card or, where memory is shared, of the host.
    qint64 coveredBytes = 0; // These ran at the card's own speed.
    qint64 hostBytes = 0; // These ran at the bus's, and are not counted.
    bool isWhatTheCardHolds = false; // Otherwise the user's limit, or the host's free memory, set the amount.
    QJsonObject unknown;
};

// The card while it was still cool. Numbers are 0 where unknown.
struct FirstCycle {
    double memoryRate = 0; // GB/s
    double computeRate = 0; // GFLOPS
    double clockMhz = 0; // Both under the memory's load.
    double memoryClockMhz = 0;
    QJsonObject unknown;
};

// What a stability run has besides its rows and sensors.
struct StabilityRecord {
    double plannedSeconds = 0; // 0 until it is stopped.
    qint64 memoryLimitBytes = 0; // 0 for none.
    StressPhase phase = StressPhase::Preparing; // The last that was begun.
    double seconds = 0; // Since the load began.
    double checkedBytes = 0;
    double checkedOperations = 0;
    MemoryCoverage memory;
    FirstCycle first;
    QList<StabilityFault> faults;
    CardCounters counters; // Since the load began.
    std::optional<double> stoppedAtCelsius; // Set if it reached the driver's limit.
    QJsonObject unknown;

    // How long a run that is to be like this one takes.
    double repeatedSeconds() const
    {
        return std::clamp(plannedSeconds > 0 ? plannedSeconds : std::round(seconds), stability::fewestSeconds,
                          stability::mostSeconds);
    }
};

} // namespace clgauge
