#pragma once

#include "core/runner/opencl/suite/suite.h"

#include "core/runner/problems/kinds/jobs.h"

namespace clgauge::opencl {

using namespace problems;

} // namespace clgauge::opencl
