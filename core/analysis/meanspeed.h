#pragma once

#include "core/analysis/conclusion.h"

namespace clgauge {

// Why a test is in no geometric mean, from the gravest reason down.
enum class MeanGap { Failed, OtherMethod, Disturbed, Missing, None };

// A change that another method or a busy machine may have made must not enter a mean, which has no verdict to say so.
MeanGap meanGapOf(const TestLine& line);

// Each run's speed over these tests, as a multiple of the first run's. None of them may have a gap.
QList<double> meanSpeeds(const QList<TestLine>& lines);

} // namespace clgauge
