#pragma once

#include "core/diagnosis/finding.h"
#include "core/engine/driverlisting.h"
#include "core/platform/gpus.h"

namespace clgauge {

// One for each GPU in the machine that no OpenCL device matches, with the likeliest cause.
QList<Finding> missingGpus(const QList<DriverListing>& listings, const platform::Machine& machine = {});

} // namespace clgauge
