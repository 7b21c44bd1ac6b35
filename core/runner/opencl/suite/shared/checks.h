#pragma once

#include "core/runner/opencl/suite/suite.h"

#include "core/runner/problems/expectations.h"

namespace clgauge::opencl {

using namespace problems;

// The job of a kernel that does ADD_TO_TALLY(tally[i], expected(i)) for each of `count` words, with every launch.
template<typename Expected>
Job tallyJob(Session& session, const Kernel& kernel, const cl::Buffer& tally, qint64 count, const Expected& expected)
{
    return {.reset = [=, &session] { session.write(tally, std::vector<cl_uint>(count)); },
            .launch = [=] { kernel.enqueue(); },
            .check =
                [=, &session](int launches) {
                    expectEach(QStringLiteral("tally"), session.read<cl_uint>(tally, count), [&](qint64 i) {
                        return static_cast<cl_uint>(launches) * (2 * cl_uint{expected(i)} + 1);
                    });
                },
            .launchesPerCheck = 4096};
}

} // namespace clgauge::opencl
