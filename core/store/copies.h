#pragma once

#include "core/model/run.h"

// How two copies of one run relate. A copy may be older, may have been anonymized, or may have gone on elsewhere.
namespace clgauge {

// Whether `whole` has every reading of `part`, and has come as far.
bool holdsAllOf(const Run& whole, const Run& part);

// `partial` with what `fuller` adds. All that it had stays, such as its label and what anonymizing takes out.
Run completed(Run partial, const Run& fuller);

// Gives `run` what it lacks besides readings: the user's label, names and corrections, and what sharing took out.
// Returns whether there was any.
bool takeDetails(Run& run, const Run& copy);

// The same readings always get the same id.
Run underIdOfItsOwn(Run run);

} // namespace clgauge
