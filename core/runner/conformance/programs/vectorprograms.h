#pragma once

#include "core/runner/conformance/judging/trial.h"
#include "core/runner/conformance/programs/randomprogram.h"

namespace clgauge::conformance {

struct VectorProgram {
    QString name; // "vectors3", "lengthy1"
    RandomProgram program;
};

// The fixed set that correctness.compiler runs. Those of up to four lanes serve both APIs.
const QList<VectorProgram>& vectorPrograms();

// A work-item finds x, y and z one after the other, and each vector takes a power of two of lanes.
Trial trialOf(const QString& call, const RandomProgram& program);

} // namespace clgauge::conformance
