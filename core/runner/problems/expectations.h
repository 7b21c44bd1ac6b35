#pragma once

#include <QString>

#include <cmath>
#include <vector>

namespace clgauge::problems {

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

} // namespace clgauge::problems
