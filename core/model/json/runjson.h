#pragma once

#include "core/model/run.h"

namespace clgauge {

inline constexpr int runFormatVersion = 1;
inline constexpr int maxTestsPerRun = 2000;
inline constexpr int maxPasses = 1000;

QByteArray runToJson(const Run& run);

// Whether the text claims to be a clgauge run, however damaged it may be.
bool looksLikeRunJson(const QByteArray& json);

// Throws an Error that says what is wrong with the text, or that it is of a newer format.
Run runFromJson(const QByteArray& json);

// Throws an Error that says what runFromJson() would refuse in it.
void validate(const Run& run);
void validateReadings(const TestResult& result);

} // namespace clgauge
