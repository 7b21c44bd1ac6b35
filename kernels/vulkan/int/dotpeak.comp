#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_spirv_intrinsics : require
// Each word takes the dot product of its own four bytes and four weights.
// Built for BUILT_IN=0|1
#include "common.glsl"
#include "peak.glsl"

#if BUILT_IN
// OpUDot on packed bytes, for which older versions of glslang have no function.
spirv_instruction(extensions = ["SPV_KHR_integer_dot_product"], capabilities = [6018, 6019], id = 4451)
uint unsignedDot(uint a, uint b, spirv_literal int format);
#define DOT(a, b) unsignedDot(a, b, 0)
#else
#define BYTE(word, i) ((word) >> 8 * i & 0xFFu)
#define DOT(a, b) (BYTE(a, 0) * BYTE(b, 0) + BYTE(a, 1) * BYTE(b, 1) + BYTE(a, 2) * BYTE(b, 2) + BYTE(a, 3) * BYTE(b, 3))
#endif

void main()
{
    const uint weights = uint(operand);
    uint x[CHAINS];
    EACH (c, CHAINS)
        x[c] = 1 + globalIndex % 4 + c;

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS)
            EACH (c, CHAINS)
                x[c] += DOT(x[c], weights);
    }

    uint sum = 0;
    EACH (c, CHAINS)
        sum += x[c];
    ADD_TO_TALLY(tally[globalIndex], sum);
}
