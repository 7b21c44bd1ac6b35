#pragma once

#include "core/catalog/catalog.h"
#include "core/report/report.h"

namespace clgauge {

// What is said of the runs after the first.
enum class SweepWords { Changes, Extremes };

// Gathers the points of sweeps among these rows into curves.
QList<ReportSweep> sweepsOf(const QList<ReportRow>& metrics, const Catalog& catalog,
                            SweepWords words = SweepWords::Changes);

} // namespace clgauge
