#pragma once

#include "core/diagnosis/finding.h"
#include "core/engine/driverlisting.h"
#include "core/platform/gpus.h"

namespace clgauge {

// One for each GPU in the machine that no device of that API matches, with the likeliest cause. It is no problem if
// another API offers it.
QList<Finding> missingGpus(const QList<DriverListing>& everyListing, const platform::Machine& machine = {},
                           Api api = Api::OpenCl);

} // namespace clgauge
