#version 450
#extension GL_GOOGLE_include_directive : require
// Each invocation takes four numbers through residues.cl.
#include "common.glsl"

#define Words uvec4
#define ZERO uvec4(0)
#define BELOW(a, b) uvec4(lessThan(a, b))

uvec4 HIGH_PRODUCT(const uvec4 a, const uvec4 b)
{
    uvec4 high, low;
    umulExtended(a, b, high, low);
    return high;
}

#include "residues.cl"

BUFFER(0, readonly, uvec4, candidates);
BUFFER(1, writeonly, uvec4, residues);
layout(push_constant) uniform Numbers { uint exponent; uint bits; };

void main()
{
    Number n;
    n.w0 = candidates[6 * globalIndex + 0];
    n.w1 = candidates[6 * globalIndex + 1];
    n.w2 = candidates[6 * globalIndex + 2];
    n.w3 = candidates[6 * globalIndex + 3];
    n.w4 = candidates[6 * globalIndex + 4];
    n.w5 = candidates[6 * globalIndex + 5];
    const Residues found = residuesOf(n, exponent, bits);
    residues[12 * globalIndex + 0] = found.power.w0;
    residues[12 * globalIndex + 1] = found.power.w1;
    residues[12 * globalIndex + 2] = found.power.w2;
    residues[12 * globalIndex + 3] = found.power.w3;
    residues[12 * globalIndex + 4] = found.power.w4;
    residues[12 * globalIndex + 5] = found.power.w5;
    residues[12 * globalIndex + 6] = found.fibonacci.w0;
    residues[12 * globalIndex + 7] = found.fibonacci.w1;
    residues[12 * globalIndex + 8] = found.fibonacci.w2;
    residues[12 * globalIndex + 9] = found.fibonacci.w3;
    residues[12 * globalIndex + 10] = found.fibonacci.w4;
    residues[12 * globalIndex + 11] = found.fibonacci.w5;
}
