#pragma once

#include "core/runner/harness/benchmark.h"

namespace clgauge::benchmarks {

// In the order in which they are shown.
const Benchmarks& all();

// Null for an unknown id.
const Benchmark* find(const QString& id);

} // namespace clgauge::benchmarks
