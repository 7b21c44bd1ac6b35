#include "core/runner/problems/residues.h"

#include "core/runner/problems/periods.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace clgauge::problems {
namespace {

using Big = boost::multiprecision::uint512_t;

// By other formulas than the kernel's.
Big fibonacciModulo(quint32 index, const Big& n)
{
    Big current = 0;
    Big next = 1;
    for (int bit = static_cast<int>(std::bit_width(index)) - 1; bit >= 0; --bit) {
        const Big even = current * (2 * next + n - current) % n;
        const Big odd = (current * current + next * next) % n;
        const bool isSet = (index >> bit & 1) != 0;
        current = isSet ? odd : even;
        next = isSet ? (even + odd) % n : odd;
    }
    return current;
}

} // namespace

harness::Ladder Residues::ladder(const harness::DeviceLimits& limits)
{
    harness::Ladder ladder =
        harness::Ladder::doubling(limits, 1024, 4 * harness::mebibyte, {4 * wordsPerItem, 8 * wordsPerItem});
    for (harness::Amount& rung : ladder.rungs)
        rung.iterations = std::bit_width(exponent);
    ladder.rungs.prepend({512, 3});
    ladder.preferredSize = 1024;
    return ladder;
}

Residues::Residues(qint64 bits)
    : candidates(randomWords(29, 31 * wordsPerItem))
    , results(2 * candidates.size())
{
    const quint32 p = exponent & ((1U << bits) - 1);
    for (std::size_t number = 0; number < candidates.size() / 6; ++number) {
        const std::size_t first = number / 4 * wordsPerItem;
        const auto at = [lane = number % 4](std::size_t word) { return 4 * word + lane; };
        candidates[first + at(0)] |= 1;
        candidates[first + at(5)] = candidates[first + at(5)] >> 3 | 1U << 29;
        Big n = 0;
        for (int word = 0; word < 6; ++word)
            n |= Big(candidates[first + at(word)]) << 32 * word;

        const std::array<Big, 2> residues{(powm(Big(2), p, n) << 192) % n, (fibonacciModulo(p, n) << 192) % n};
        for (int word = 0; word < 12; ++word)
            results[2 * first + at(word)] = static_cast<quint32>(residues.at(word / 6) >> word % 6 * 32 & 0xFFFFFFFF);
    }
}

} // namespace clgauge::problems
