#pragma once

#include "core/analysis/verdict.h"

namespace clgauge {

struct JudgedSide {
    const RunSummary& run;
    const TestSummary& test;
};

// Turns Slower and Faster into Unclear where the machine could explain the change, and notes a clock that moved too.
Judgement withExcuses(Judgement judgement, const JudgedSide& before, const JudgedSide& after);

// How many times as slow a shape's one short trial may have come out through a disturbance.
double doubtOfTrials(const TestCircumstances& circumstances);

} // namespace clgauge
