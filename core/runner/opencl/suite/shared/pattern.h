#pragma once

#include "core/runner/opencl/suite/shared/checks.h"

#include <random>

// Gigabytes of data cannot be made or checked on the host in the time that a test has. So a large buffer repeats one
// period of values: the host works out that period, and the device spreads it or compares with it.
namespace clgauge::opencl {

// In elements. Longer than any block that hardware compresses, and 16 times a prime, so that it keeps in step with
// vectors but with no tile or row.
inline constexpr qint64 patternPeriod = 16 * 251;

// Random bits, the same for the same seed.
std::vector<cl_uint> randomWords(quint32 seed, qint64 count = patternPeriod);

// Of either sign and between 1 and 2 in size, with every bit of the fraction random.
template<typename Real>
std::vector<Real> randomReals(quint32 seed, qint64 count = patternPeriod)
{
    std::mt19937_64 generator(seed);
    std::vector<Real> values(count);
    for (Real& value : values) {
        const quint64 bits = generator();
        value = static_cast<Real>(std::ldexp(static_cast<double>(bits >> 12), -52) + 1) * (bits % 2 == 0 ? 1 : -1);
    }
    return values;
}

// Sums over any range of a repeating sequence, in constant time.
template<typename Sum>
class PeriodicSums
{
public:
    explicit PeriodicSums(const std::vector<Sum>& period)
    {
        for (const Sum value : period)
            m_before.push_back(m_before.back() + value);
    }

    Sum over(qint64 first, qint64 count) const
    {
        const qint64 period = std::ssize(m_before) - 1;
        const qint64 start = first % period;
        const qint64 end = start + count;
        const auto wholePeriods = end / period;
        return static_cast<Sum>(wholePeriods) * m_before.back() + m_before[end % period] - m_before[start];
    }

private:
    std::vector<Sum> m_before{Sum{}};
};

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
