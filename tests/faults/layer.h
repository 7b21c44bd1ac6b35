#pragma once

#include "tests/faults/setting.h"

#include <CL/cl_layer.h>

// What the parts of the fault layer share.
namespace clgauge::test::layer {

// The driver, or the next layer.
const cl_icd_dispatch& next();

QString nameOf(cl_kernel kernel);
// Succeeds without doing anything, but gives the caller the event that it asked for.
cl_int pretend(cl_command_queue queue, cl_uint waitCount, const cl_event* waitList, cl_event* event);

// Each replaces the calls that the chosen fault needs, if it is one of theirs, and forgets the last one.
void hookBuilds(cl_icd_dispatch& calls);
void hookCode(cl_icd_dispatch& calls);
void hookLaunches(cl_icd_dispatch& calls);
void hookFalseUnmaps(cl_icd_dispatch& calls); // Always, since a false mapping may outlast its fault.
void hookTransfers(cl_icd_dispatch& calls);
void hookRefusals(cl_icd_dispatch& calls);
void hookMemory(cl_icd_dispatch& calls);
void hookTimes(cl_icd_dispatch& calls);

} // namespace clgauge::test::layer
