#pragma once

#include "core/analysis/differences.h"
#include "core/analysis/steadiness.h"
#include "core/report/overview/overview.h"

namespace clgauge {

// A stability run's overview: its answer in place of its health.
Overview overviewOfStability(const Run& run, const Catalog& catalog);

// The memory that was covered, the warm card's power and temperature, and the card's own counters.
QList<Fact> stabilityFactsOf(const Run& run);

// "Once warm: 685 → 540 W, 78 → 66 °C, 930 → 1150 GFLOPS/W." Empty unless both are stability runs that tell.
QString warmChange(const Run& before, const Run& after);

// Said before the first such test.
QString stabilityWarning();

// "6:12 of 10:00 · the memory test"
QString stabilityProgress(const Run& run);

// Where a stability test that died had come to.
QString stabilityDeath(const RunHeader& run);

// "the memory test". Empty for a running test that is no phase.
QString phaseName(const QString& runningTest);

// "6:12", "1:06:12"
QString clockTime(double seconds);

} // namespace clgauge
