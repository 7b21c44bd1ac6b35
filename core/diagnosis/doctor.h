#pragma once

#include "core/diagnosis/finding.h"
#include "core/engine/survey.h"
#include "core/report/privacy.h"
#include "core/store/runindex.h"

namespace clgauge {

// What is amiss with the machine's drivers, problems first.
QList<Finding> diagnose(const QList<DriverListing>& listings, const QList<Clash>& clashes,
                        const QList<Api>& apis = {Api::OpenCl});
QList<Finding> diagnose(const StoreContents& store);

// Throws an Error that says what to do, unless some driver offers a device.
void requireDevice(const QList<DriverListing>& listings, const QList<Api>& apis = {Api::OpenCl});

// A few lines, with the driver's output quoted.
QString findingText(const Finding& finding);

// The system, the working devices and the findings, safe to paste in public.
QString doctorText(const QList<DriverListing>& listings, const QList<Finding>& findings);

// For texts about these drivers.
Privacy privacyOf(const QList<DriverListing>& listings);

} // namespace clgauge
