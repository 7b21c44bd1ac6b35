#version 450
#extension GL_GOOGLE_include_directive : require
// Multiply-adds by -1, which the compiler cannot know. So two steps move a value up or down by 2, an iteration moves it
// up by 4, and all is exact in every precision, whether or not the multiply and the add are fused.
// Built for SCALAR=float16_t|float|double WIDTH=1|2|4
#include "common.glsl"
#include "peak.glsl"

layout(constant_id = 3) const bool DISTINCT_LANES = false;
layout(constant_id = 4) const bool OWN_FACTOR = false;

void main()
{
    vector a = vector(float(operand));
    // Adds nothing, but hides that the lanes are equal: one of NVIDIA's two units for halves cannot broadcast.
    if (DISTINCT_LANES)
        a += (OWN_FACTOR ? LANE_NUMBERS + SCALAR(float(globalIndex % 4 + 1)) : LANE_NUMBERS) * SCALAR(float(operand + 1));

    vector x[CHAINS];
    EACH (c, CHAINS)
        x[c] = vector(float(globalIndex % 4 + c * WIDTH)) + LANE_NUMBERS;

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            const bool adds = (step < STEPS / 2 + 2) == (step % 2 == 0);
            EACH (c, CHAINS)
                x[c] = fma(x[c], a, adds ? a : -a);
        }
    }

    float sum = 0;
    EACH (c, CHAINS)
        sum += SUM_LANES(float, x[c]);
    ADD_TO_TALLY(tally[globalIndex], int(sum));
}
