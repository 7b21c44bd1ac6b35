#pragma once

#include "core/model/run.h"

namespace clgauge {

// The runs of a FILE argument. Tells on standard error what was left out, and throws an Error if there is no run.
QList<Run> runsIn(const QString& argument);

} // namespace clgauge
