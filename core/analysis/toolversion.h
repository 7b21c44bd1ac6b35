#pragma once

#include "core/model/run.h"

// Most tools print no version, so an import gives a range: "1.1.1 to 1.1.2", "1.1.0 or older", "1.x", "2.1".
namespace clgauge {

bool isVersionInferred(const Tool& tool);

// Whether the versions are equal or, if either is a range, overlap.
bool mayBeSameVersion(const Tool& first, const Tool& second);

} // namespace clgauge
