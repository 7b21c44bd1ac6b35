#pragma once

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/problems/kinds/workload.h"

namespace clgauge::opencl {

using Workload = problems::Workload<Session>;
template<typename Problem>
using WorkloadOn = problems::WorkloadOn<Session, Problem>;

} // namespace clgauge::opencl
