#include "core/runner/problems/basics/chains.h"

namespace clgauge::problems {
namespace {

// x -> x * factor + offset, modulo 2^64.
struct Affine {
    quint64 factor = 1;
    quint64 offset = 0;

    Affine then(Affine next) const { return {factor * next.factor, offset * next.factor + next.offset}; }

    Affine repeated(qint64 times) const
    {
        if (times == 0)
            return {};
        const Affine most = then(*this).repeated(times / 2);
        return times % 2 == 0 ? most : most.then(*this);
    }
};

} // namespace

quint32 floatChainsResult(qint64 lanes, qint64 iterations, quint32 start)
{
    return lanes * (start + 4 * iterations) + lanes * (lanes - 1) / 2;
}

quint32 mixedSumsResult(qint64 steps, quint32 start)
{
    const qint64 oneToEight = 36;
    return steps * (8 * start + oneToEight) * oneToEight;
}

quint32 keptWeightsResult(qint64 weights, qint64 steps, quint32 start)
{
    return 3 * steps * (weights * start + weights * (weights + 1) / 2);
}

quint32 integerChainsResult(int bits, int lanes, qint64 iterations, int steps, quint32 start)
{
    const quint64 a = -(bits == 24 ? quint64{1} : quint64{0x9E3779B97F4A7C15});
    const Affine chain = Affine{a, a ^ 0x55}.then({a, a ^ 0x2A}).repeated(iterations * steps / 2);
    const quint64 mask = bits < 24 ? (1U << bits) - 1 : ~quint64{0};
    quint64 sum = static_cast<quint32>(Affine{1664525}.repeated(iterations).factor);
    for (int lane = 0; lane < lanes; ++lane)
        sum += ((start + lane) * chain.factor + chain.offset) & mask;
    return static_cast<quint32>(bits == 64 ? sum ^ (sum >> 32) : sum);
}

// A chain rises at every step, and is far from wrapping around at the end.
quint32 dotChainsResult(int lanes, qint64 steps, quint32 start)
{
    quint32 sum = 0;
    for (int lane = 0; lane < lanes; ++lane) {
        quint32 x = 1 + start + lane;
        for (qint64 step = 0; step < steps; ++step) {
            const quint32 bytes = x;
            for (int shift = 0; shift < 32; shift += 8)
                x += (bytes >> shift & 0xFF) * (dotWeights >> shift & 0xFF);
        }
        sum += x;
    }
    return sum;
}

} // namespace clgauge::problems
