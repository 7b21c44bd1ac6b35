#pragma once

#include "core/store/library.h"

namespace clgauge {

// A run after its baseline, if it has one.
RunIds withBaseline(const Library& library, const RunId& runId);

// These runs, then the latest completed re-test of each. One from before the last run was of another comparison.
RunIds withRetests(const Library& library, const RunIds& runIds);

// A run that has come from elsewhere, with the card's latest own run or else its own baseline; the older first.
RunIds withCounterpart(const Library& library, const RunId& runId);

} // namespace clgauge
