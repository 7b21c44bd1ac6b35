#version 450
#extension GL_GOOGLE_include_directive : require
// Multiply-adds that wrap around.
// Built for BITS=8|16|32|64 WIDTH=1|2|4
#if BITS == 32
#define SCALAR uint
#elif BITS == 8
#define SCALAR uint8_t
#elif BITS == 16
#define SCALAR uint16_t
#else
#define SCALAR uint64_t
#endif
#include "common.glsl"
#include "peak.glsl"

#if BITS == 64
#define wide uint64_t
#define MULTIPLIER (uint64_t(int64_t(operand)) * 0x9E3779B97F4A7C15UL)
#else
#define wide uint
#define MULTIPLIER (uint(operand) * 0x7F4A7C15u)
#endif

layout(constant_id = 3) const bool PER_LANE = false;
// The bits of each chain that count.
layout(constant_id = 4) const uint COUNTED_BITS = BITS;

void main()
{
    const vector a = vector(MULTIPLIER);
    // Changes nothing, but keeps the addends in each invocation's registers. NVK copies a shared one before every use.
    const vector b = PER_LANE ? a ^ vector(globalIndex & uint(operand + 1)) : a;
    const vector addends[2] = {b ^ vector(0x55), b ^ vector(0x2A)};

    vector x[CHAINS];
    EACH (c, CHAINS)
        x[c] = vector(globalIndex % 4 + c * WIDTH) + LANE_NUMBERS;

    // Narrow chains come round to the same values, so they alone would not show a loop that was cut short.
    uint witness = 1;
    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS)
            EACH (c, CHAINS)
                x[c] = x[c] * a + addends[step % 2];
        witness *= 1664525u;
    }

    wide sum = witness;
    EACH (c, CHAINS) {
        if (COUNTED_BITS < BITS)
            x[c] &= vector((1u << COUNTED_BITS % 32) - 1);
        sum += SUM_LANES(wide, x[c]);
    }
#if BITS == 64
    sum ^= sum >> 32;
#endif
    ADD_TO_TALLY(tally[globalIndex], sum);
}
