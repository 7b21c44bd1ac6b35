#pragma once

#include <QtGlobal>

namespace clgauge::problems {

// What a work-item of each arithmetic peak adds to its tally. Its lanes begin at `start` and count up.

quint32 floatChainsResult(qint64 lanes, qint64 iterations, quint32 start);
quint32 mixedSumsResult(qint64 steps, quint32 start);
quint32 keptWeightsResult(qint64 weights, qint64 steps, quint32 start);
quint32 integerChainsResult(int bits, int lanes, qint64 iterations, int steps, quint32 start);

inline constexpr quint32 dotWeights = 0x3B1D6507;
quint32 dotChainsResult(int lanes, qint64 steps, quint32 start);

} // namespace clgauge::problems
