#pragma once

#include <QtGlobal>

#include <cmath>
#include <random>
#include <vector>

namespace clgauge::problems {

// Gigabytes of data cannot be made or checked on the host in the time that a test has. So a large buffer repeats one
// period of values: the host works out that period, and the device spreads it or compares with it.

// In elements. Longer than any block that hardware compresses, and 16 times a prime, so that it keeps in step with
// vectors but with no tile or row.
inline constexpr qint64 patternPeriod = 16 * 251;

// Random bits, the same for the same seed.
std::vector<quint32> randomWords(quint32 seed, qint64 count = patternPeriod);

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

} // namespace clgauge::problems
