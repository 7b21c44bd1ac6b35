#pragma once

#include "core/analysis/runsummary.h"

namespace clgauge {

enum class Verdict { Broken, Slower, Faster, Fixed, Unclear, Unchanged, None };

constexpr auto enumNames(Verdict)
{
    return std::array{"broken", "slower", "faster", "fixed", "unclear", "unchanged", "none"};
}

// Broken, Slower, Faster or Fixed.
bool isChange(Verdict verdict);

// Broken or Slower.
bool isWorse(Verdict verdict);

// Why a verdict is None.
enum class Obstacle {
    None,
    NotRun,
    Cancelled,
    NoValue, // Zero-copy on a side, or no value on either.
    OtherApi,
    OtherTool,
    OtherToolVersion,
    OtherRevision,
    OtherLibrary,
    OtherProgram, // The user's, or its arguments or libraries.
    TooFewPasses,
    SingleReadings, // All that other tools print.
};

bool isOtherMethod(Obstacle obstacle);

// What, besides the driver, could explain a change that the statistics have found. Its verdict is then Unclear.
enum class Excuse { None, SharedCard, BusyHost, FullMemory, SmallerSize, OtherShape, Heat, Battery, Settings };

inline constexpr int minimumPasses = 5;
inline constexpr double confidence = 0.99;

struct Interval {
    double low = 0;
    double high = 0;
};

// Changes are fractions, and positive is better: after / before - 1 for rates, before / after - 1 for times.
struct Judgement {
    Verdict verdict = Verdict::None;
    Obstacle obstacle = Obstacle::None;
    std::optional<double> change;
    std::optional<Interval> interval; // Only where statistics gave the verdict.
    double floor = 0;
    Excuse excuse = Excuse::None;
    std::optional<double> clockChange; // Set if the test moved with the card's clock.
    bool hasOtherOutput = false; // That is how a program that still runs is broken.
};

// Whether so many passes allow a verdict on speed.
bool areEnoughPasses(qsizetype count);
// Whether the test can be one side of a verdict. A failure can, and a conformance test needs only one pass.
bool allowsVerdict(const TestSummary& test);

// How far the mean of these passes may be off each way, at that confidence, as a fraction. It takes enough passes.
std::optional<double> marginOf(const PassStatistics& passes);

// The smallest change that counts as one.
double noiseFloor(const QString& testId, DeviceType type);

// What separates the methods of two readings of a test, or None.
Obstacle methodObstacle(const RunHeader& beforeRun, const TestSummary& before, const RunHeader& afterRun,
                        const TestSummary& after);

// A test is null where its run did not include it.
Judgement judge(const RunSummary& beforeRun, const TestSummary* before, const RunSummary& afterRun,
                const TestSummary* after);

double relativeChange(double before, double after, const Unit& unit);

} // namespace clgauge
