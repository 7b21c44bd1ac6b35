#pragma once

#include "core/model/run.h"

namespace clgauge {

// Puts what another tool printed into clgauge's terms: rows that count otherwise, and a garbled version of the driver.
// It must happen once, so it sets Tool::restated. The run keeps its id, by which the same log is known again.
void restateImport(Run& run);

} // namespace clgauge
