#include "core/runner/problems/stability/findings.h"

#include "core/model/notes/phrase.h"
#include "core/runner/problems/stability/words.h"

#include <bit>

namespace clgauge::problems {
namespace {

using Kind = StabilityFault::Kind;

std::array<quint32, 4> expectedAt(const WrongVector& wrong, quint32 round)
{
    std::array<quint32, 4> words{};
    for (quint32 lane = 0; lane < 4; ++lane)
        words.at(lane) = stabilityWord(4 * wrong.index + lane, stabilityKey(wrong.piece, round));
    return words;
}

// Chance would not make two neighbours fit.
bool isOfAnotherAddress(const WrongVector& wrong, const std::array<quint32, 4>& expected)
{
    for (std::size_t lane = 0; lane < 3; ++lane) {
        if (wrong.found.at(lane) != expected.at(lane)
            && sourceOfStabilityWord(wrong.found.at(lane + 1)) == sourceOfStabilityWord(wrong.found.at(lane)) + 1)
            return true;
    }
    return false;
}

Kind kindOf(const WrongVector& wrong, const VectorHistory& history, int wrongBits)
{
    const std::array<quint32, 4> expected = expectedAt(wrong, history.round);
    if (history.round > 0 && wrong.found == expectedAt(wrong, history.round - 1))
        return Kind::DroppedLaunch;
    if (isOfAnotherAddress(wrong, expected))
        return Kind::WrongAddress;
    if (history.reread == expected)
        return Kind::InTransit;
    if (wrong.found == std::array<quint32, 4>{} || wrong.found == std::array{~0U, ~0U, ~0U, ~0U})
        return Kind::Blank;
    if (history.wasRight)
        return Kind::Forgotten;
    return wrongBits == 1 ? Kind::OneBit : Kind::SeveralBits;
}

} // namespace

MemoryFindings MemoryFindings::of(const std::vector<quint32>& buffer)
{
    MemoryFindings findings{buffer[0], buffer[1]};
    for (quint32 slot = 0; slot < std::min<quint32>(buffer[2], mostExamples); ++slot) {
        const quint32* entry = &buffer[4 + 6 * slot];
        findings.examples.append({entry[0], entry[1], {entry[2], entry[3], entry[4], entry[5]}});
    }
    return findings;
}

StabilityFault faultOf(const WrongVector& wrong, const VectorHistory& history)
{
    const std::array<quint32, 4> expected = expectedAt(wrong, history.round);
    int wrongBits = 0;
    std::size_t first = 0;
    for (std::size_t lane = 4; lane-- > 0;) {
        const int bits = std::popcount(wrong.found.at(lane) ^ expected.at(lane));
        wrongBits += bits;
        first = bits > 0 ? lane : first;
    }
    const auto hex = [](quint32 word) { return QString::asprintf("0x%08x", word); };
    return {.kind = kindOf(wrong, history, wrongBits),
            .bit = wrongBits == 1 ? std::optional(std::countr_zero(wrong.found.at(first) ^ expected.at(first)))
                                  : std::nullopt,
            .example = SavedText(Phrase::WrongWord, qint64{wrong.piece},
                                 static_cast<qint64>(16 * qint64{wrong.index} + 4 * first), hex(expected.at(first)),
                                 hex(wrong.found.at(first)))};
}

} // namespace clgauge::problems
