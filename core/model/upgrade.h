#pragma once

#include "core/model/run.h"

namespace clgauge {

// Brings a run that an older release saved up to date, as it is read. Changes nothing in any other.
void upgrade(Run& run);

} // namespace clgauge
