#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_bfloat16 : require
// A layer of a neural network whose weights stay in registers: CHAINS bfloat16, widened once, times a vector of inputs.
// Those go from 1 to 2 and back, so that they have to be widened at every step.
// Built for WIDTH=1|2|4
#define SCALAR uint16_t
#include "common.glsl"
#include "peak.glsl"

#if WIDTH == 1
#define LANE(v, lane) (v)
#else
#define LANE(v, lane) (v)[lane]
#endif

void main()
{
    const vector a = vector(operand);
    const vector oneAndTwo = vector(0x7F81 + operand);
    vector bits = vector(0x3F80) + (vector(globalIndex) + LANE_NUMBERS) % vector(2) * vector(0x80);
    float weights[CHAINS];
    float sums[CHAINS];
    EACH (w, CHAINS) {
        weights[w] = float(bfloat16_t(float(globalIndex % 4 + 1 + w)));
        sums[w] = 0;
    }

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            EACH (lane, WIDTH) {
                const float x = float(LANE(uintBitsToBFloat16EXT(bits), lane));
                // A sum gets another weight each time. Otherwise Mesa adds the inputs up first, and multiplies once.
                EACH (w, CHAINS)
                    sums[w] = fma(weights[(w + step * WIDTH + lane) % CHAINS], x, sums[w]);
            }
            bits = bits * a + oneAndTwo;
        }
    }

    uint sum = 0;
    EACH (w, CHAINS)
        sum += uint(sums[w]);
    ADD_TO_TALLY(tally[globalIndex], sum);
}
