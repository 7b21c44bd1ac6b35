#pragma once

#include "core/analysis/families.h"
#include "core/report/results.h"

namespace clgauge {

// What is said of the runs after the first.
enum class SweepWords { Changes, Extremes };

// A row that stands for the fold's points among these tests, and has each run's words as its notes.
RowGroup sweepGroup(const Fold& fold, const QList<Row>& tests, SweepWords words);

} // namespace clgauge
