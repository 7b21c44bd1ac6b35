#pragma once

#include "core/analysis/verdict.h"

namespace clgauge {

// What became of one function of a conformance test, worst first.
enum class FunctionChange { NewlyFailing, FailingMore, Mended, StillFailing, None };

// A fault is null where the function passed. One that failed already counts again only if it is clearly worse: wrong
// for more special inputs, for over twice as many ordinary ones, or by over twice as much; or not running at all.
FunctionChange changeBetween(const FunctionFault* before, const FunctionFault* after);

// For a conformance test that failed in both runs, so that old faults hide no new one. None for any other.
Verdict verdictOnFaults(const TestSummary& before, const TestSummary& after);

} // namespace clgauge
