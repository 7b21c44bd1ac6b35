#pragma once

#include "core/model/testresult.h"

namespace clgauge {

// The kernel shape that won before has slowed or was refused, and another has taken its place. The test's value then
// understates what a program with the old shape would lose.
struct HiddenShape {
    SavedText oldWinner;
    SavedText newWinner;
    Status status = Status::Ok; // Of the old winner's new trial.
    double change = 0; // Between its two trials, if both have a value.
};

std::optional<HiddenShape> findHiddenShape(const TestResult& before, const TestResult& after, double floor,
                                           const TestCircumstances& ofAfter = {});

} // namespace clgauge
