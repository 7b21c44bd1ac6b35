#pragma once

#include "core/runner/harness/defines.h"
#include "core/runner/harness/measurer.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/vulkan/runtime/session.h"

namespace clgauge::vulkan {

using harness::Amount, harness::Define, harness::Job, harness::Ladder, harness::Shape;
using harness::gibibyte, harness::kibibyte, harness::mebibyte;
using namespace problems;

namespace define {
using namespace harness::define;
} // namespace define

using Test = harness::Test<Session>;
using Benchmark = harness::Benchmark<Session>;
using Suite = harness::Suite<Session>;
using Measurer = harness::Measurer<Session>;

// What each file's `void addNAME(Suite& suite)` adds. CMake finds those functions. The argument may be null.
const Suite& suiteOf(const Session*);

} // namespace clgauge::vulkan
