#pragma once

#include "core/runner/problems/witness.h"

#include <algorithm>
#include <cmath>

namespace clgauge::problems {

// Throws a Failure: "At y[17] of 4096: expected 3, found 0."
[[noreturn]] void failAt(const QString& name, qint64 index, qint64 count, double expected, double found);

// The first of a comparing kernel's findings, if nothing differs. Each of the others counts a part that it went
// through.
inline constexpr quint32 noBlock = 0xFFFFFFFF;
// The comparison is a kernel like any other, and has to show that it ran.
void expectComparisonRan(const std::vector<quint32>& findings);

template<typename T, typename Function>
std::vector<T> tabulated(qint64 count, const Function& function)
{
    std::vector<T> values(count);
    for (qint64 i = 0; i < count; ++i)
        values[i] = static_cast<T>(function(i));
    return values;
}

// Compares each value with expected(index). Not a number is never within the tolerance, which is absolute.
template<typename T, typename Expected>
void expectEach(const QString& name, const std::vector<T>& found, const Expected& expected, double tolerance = 0)
{
    const qint64 count = std::ssize(found);
    if (Witness* witness = Witness::present()) {
        const auto note = [&](const Numbers& values) {
            witness->note({name, found, count, values, values, tolerance});
        };
        return tolerance == 0 ? note(tabulated<T>(count, expected)) : note(tabulated<double>(count, expected));
    }
    for (qint64 i = 0; i < count; ++i) {
        const auto wanted = static_cast<double>(expected(i));
        const bool isClose = std::abs(static_cast<double>(found[i]) - wanted) <= tolerance;
        if (!isClose)
            failAt(name, i, count, wanted, static_cast<double>(found[i]));
    }
}

template<typename T>
void expectBetween(const QString& name, const std::vector<T>& found, const std::vector<T>& lowest,
                   const std::vector<T>& highest)
{
    if (Witness* witness = Witness::present())
        return witness->note({name, found, std::ssize(found), lowest, highest});
    expectEach(name, found, [&](qint64 i) { return std::clamp(found[i], lowest[i], highest[i]); });
}

} // namespace clgauge::problems
