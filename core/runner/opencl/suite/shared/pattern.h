#pragma once

#include "core/runner/opencl/suite/shared/checks.h"

#include "core/runner/problems/periods.h"

namespace clgauge::opencl {

// The period and the range must both be multiples of 32 bytes.
void spreadBytes(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes);
// The offset of 32 bytes that differ, if any do.
std::optional<qint64> findDifference(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes);

template<typename T>
void fillPeriodic(Session& session, const cl::Buffer& buffer, qint64 count, const std::vector<T>& period)
{
    spreadBytes(session, buffer, count * sizeof(T), period.data(), period.size() * sizeof(T));
}

// Sets every bit, which is not a number in any precision.
void poison(Session& session, const cl::Buffer& buffer, qint64 bytes);

// Every element must be as in the period, bit for bit.
template<typename T>
void expectPeriodic(Session& session, const QString& name, const cl::Buffer& buffer, qint64 count,
                    const std::vector<T>& period)
{
    if (Witness* witness = Witness::present())
        return witness->note({name, session.read<T>(buffer, 1), count, period, period});
    const auto offset = findDifference(session, buffer, count * sizeof(T), period.data(), period.size() * sizeof(T));
    // Where the device finds nothing, the host still looks at the end for itself.
    const qint64 length = 32 / sizeof(T);
    const qint64 first = offset ? *offset / sizeof(T) : count - length;
    const std::vector<T> found = session.read<T>(buffer, length, first);
    for (qint64 i = first; i < first + length; ++i) {
        if (found[i - first] != period[i % period.size()])
            failAt(name, i, count, period[i % period.size()], found[i - first]);
    }
    if (offset) {
        throw Failure(Status::WrongResult, SavedText(Phrase::WrongOnDeviceOnly, name, first));
    }
}

// The job of kernels that together fill `count` elements of a buffer with this period.
template<typename T>
Job periodicJob(Session& session, const QList<Kernel>& kernels, const QString& name, const cl::Buffer& output,
                qint64 count, const std::vector<T>& period)
{
    return {.reset = [=, &session] { poison(session, output, count * sizeof(T)); },
            .launch = [=] { std::ranges::for_each(kernels, [](const Kernel& kernel) { kernel.enqueue(); }); },
            .check = [=, &session](int) { expectPeriodic(session, name, output, count, period); }};
}

} // namespace clgauge::opencl
