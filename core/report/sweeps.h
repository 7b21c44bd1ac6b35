#pragma once

#include "core/catalog/catalog.h"
#include "core/report/report.h"

namespace clgauge {

// Gathers the points of sweeps among these rows into curves.
QList<ReportSweep> sweepsOf(const QList<ReportRow>& metrics, const Catalog& catalog);

} // namespace clgauge
