#pragma once

#include "core/diagnosis/finding.h"
#include "core/engine/survey.h"

namespace clgauge {

// Empty for a driver that works and that other programs would find too.
std::optional<Finding> findingOf(const DriverListing& listing);
Finding findingOf(const Clash& clash);

// For the "status" column of "clgauge devices".
QString statusId(DriverState state);
// A few words for the sidebar.
QString displayName(DriverState state);

} // namespace clgauge
