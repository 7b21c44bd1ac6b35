#pragma once

#include "tests/faults/faultkinds.h"

#include <chrono>

// The fault in force, for the layers of both APIs.
namespace clgauge::test::layer {

// True if the environment names another fault than at the last call.
bool takeNewSetting();

Fault fault();
double amount(double usual);
// A stability test's load begins with the first check of its memory.
void noteLoad();
double secondsUnderLoad();
bool slowsDown();
bool isAimedAt(const QString& text);

// Counts one chance for the fault, and logs it if it is taken.
bool strikes(const QString& subject);
// The same, if the fault is this one and is aimed at this subject.
bool strikes(Fault wanted, const QString& subject);

// Aborts, exits or hangs, if that is the fault.
void maybeGiveUp(const QString& kernel);
// Makes work that began then, and has just ended, take longer.
void stretchWaitFrom(std::chrono::steady_clock::time_point start);

} // namespace clgauge::test::layer
