#pragma once

#include "core/runner/problems/stability/words.h"
#include "tests/faults/setting.h"

#include <vector>

// What the faults of a worn card write into its memory, for the layers of both APIs.
namespace clgauge::test::layer {

inline constexpr quint32 spoiledWord = 4100;

// The words to put at spoiledWord before this launch of the stability kernel, if any.
inline std::vector<quint32> wordsSpoiledBefore(quint32 task, quint32 piece)
{
    static int checksOfKeptPiece = 0;
    const auto right = [&](quint32 index) {
        return problems::stabilityWord(index, problems::stabilityKey(piece, task / 2));
    };
    if (task % 2 == 0)
        return {};
    noteLoad();
    if (piece == 3 && strikes(Fault::StuckBit, "stability"))
        return {right(spoiledWord) | 1U << 13};
    if (piece == 8 && ++checksOfKeptPiece == 4 && strikes(Fault::ForgottenBit, "stability"))
        return {right(spoiledWord) ^ 1U << 5};
    if (piece == 5 && strikes(Fault::AliasedAddress, "stability")) {
        const quint32 alias = spoiledWord ^ 1U << 16;
        return {right(alias), right(alias + 1), right(alias + 2), right(alias + 3)};
    }
    return {};
}

// The same for the product after this launch.
inline std::vector<quint32> wordsSpoiledAfter(const QString& kernel)
{
    static bool hasStruck = false;
    if (hasStruck || !kernel.contains(u"gemm", Qt::CaseInsensitive) || secondsUnderLoad() < amount(60)
        || !strikes(Fault::LateWrongProduct, kernel))
        return {};
    hasStruck = true;
    return {0x3F800001};
}

} // namespace clgauge::test::layer
