#pragma once

#include "core/runner/opencl/suite/suite.h"

#include <cmath>

namespace clgauge::opencl {

// Throws a Failure: "At y[17] of 4096: expected 3, found 0."
[[noreturn]] void failAt(const QString& name, qint64 index, qint64 count, double expected, double found);

// Compares each value with expected(index). Not a number is never within the tolerance, which is absolute.
template<typename T, typename Expected>
void expectEach(const QString& name, const std::vector<T>& found, const Expected& expected, double tolerance = 0)
{
    const qint64 count = std::ssize(found);
    for (qint64 i = 0; i < count; ++i) {
        const auto wanted = static_cast<double>(expected(i));
        const bool isClose = std::abs(static_cast<double>(found[i]) - wanted) <= tolerance;
        if (!isClose)
            failAt(name, i, count, wanted, static_cast<double>(found[i]));
    }
}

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
