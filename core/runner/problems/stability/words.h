#pragma once

#include <QtGlobal>

namespace clgauge::problems {

// What kernels/*/stability writes. It is a function of the address that can be undone, so a wrong word tells whose it
// is.
constexpr quint32 stabilityWord(quint32 index, quint32 key)
{
    const quint32 spread = (index + key) * 0x9E3779B1U;
    return (spread ^ spread >> 16) * 0x85EBCA6BU;
}

// The sum of the index and the key.
constexpr quint32 sourceOfStabilityWord(quint32 word)
{
    const quint32 folded = word * 0xA5CB9243U;
    return (folded ^ folded >> 16) * 0x0E8B2F51U;
}

static_assert(sourceOfStabilityWord(stabilityWord(12345, 0xFEDCBA98)) == 12345 + 0xFEDCBA98);

constexpr quint32 stabilityKey(quint32 piece, quint32 round)
{
    return stabilityWord(piece, round << 12);
}

// The kernel's first number.
constexpr quint32 stabilityTask(quint32 round, bool checks)
{
    return 2 * round + checks;
}

} // namespace clgauge::problems
