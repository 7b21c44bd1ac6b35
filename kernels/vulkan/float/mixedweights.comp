#version 450
#extension GL_GOOGLE_include_directive : require
// A layer of a neural network whose weights stay in registers: CHAINS halves, widened once, times two
// inputs. The inputs, 1 and 2, swap at every step, so that they have to be widened every time.
#include "common.glsl"
#include "peak.glsl"

void main()
{
    const f16vec2 a = f16vec2(float(operand));
    const f16vec2 three = f16vec2(float(2 - operand));
    f16vec2 inputs = f16vec2(float(globalIndex % 2 + 1));
    inputs.y = three.y - inputs.y;
    float weights[CHAINS];
    vec2 sums[CHAINS];
    EACH (w, CHAINS) {
        weights[w] = float(float16_t(float(globalIndex % 4 + 1 + w)));
        sums[w] = vec2(0);
    }

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            // A sum gets another weight at each step. Otherwise Mesa adds the inputs up first, and multiplies once.
            EACH (lane, 2)
                EACH (w, CHAINS)
                    sums[w][lane] = fma(weights[(w + step) % CHAINS], float(inputs[lane]), sums[w][lane]);
            inputs = fma(inputs, a, three);
        }
    }

    uint sum = 0;
    EACH (w, CHAINS)
        sum += uint(sums[w].x) + uint(sums[w].y);
    ADD_TO_TALLY(tally[globalIndex], sum);
}
