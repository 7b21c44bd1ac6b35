#version 450
#extension GL_GOOGLE_include_directive : require
// The inner loop of a mixed-precision matrix product: eight halves times eight halves, added to 64 floats. The halves
// change sign at every step, so that they have to be widened every time.
#include "common.glsl"
#include "peak.glsl"

void main()
{
    const float16_t a = float16_t(float(operand));
    f16vec4 u[2];
    f16vec4 v[2];
    vec4 sums[8][2];
    EACH (part, 2) {
        const f16vec4 lanes = f16vec4(vec4(0, 1, 2, 3) + 4 * part);
        u[part] = lanes + float16_t(float(globalIndex % 4 + 1));
        v[part] = lanes - a;
        EACH (row, 8)
            sums[row][part] = vec4(0);
    }

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            EACH (row, 8)
                EACH (part, 2)
                    sums[row][part] = fma(vec4(u[part]), vec4(v[row / 4][row % 4]), sums[row][part]);
            EACH (part, 2) {
                u[part] *= a;
                v[part] *= a;
            }
        }
    }

    vec4 sum = vec4(0);
    EACH (row, 8)
        sum += sums[row][0] + sums[row][1];
    ADD_TO_TALLY(tally[globalIndex], int(sum.x + sum.y + sum.z + sum.w));
}
