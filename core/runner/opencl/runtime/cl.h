#pragma once

// The only place that includes OpenCL's headers. All of 3.0's queries are declared, but the C++ bindings keep to calls
// that every driver has: the newer way to make a queue hangs some.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_ENABLE_EXCEPTIONS

#include <CL/cl_icd.h>
#include <CL/opencl.hpp>
