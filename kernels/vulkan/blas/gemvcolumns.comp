#version 450
#extension GL_GOOGLE_include_directive : require
// y = A' x, for a matrix that is stored column by column. A work-group takes the dot products of COLUMNS columns with x.
// Built for BITS=32|64
#include "real.glsl"
#include "groupsum.glsl"

layout(constant_id = 1) const uint COLUMNS = 1;

BUFFER(0, readonly, vector, a);
BUFFER(1, readonly, vector, x);
BUFFER(2, writeonly, SCALAR, y);
layout(push_constant) uniform Numbers { uint height; }; // In vectors.

void main()
{
    const uint first = groupIndex * COLUMNS;
    vector sums[COLUMNS];
    EACH (c, COLUMNS)
        sums[c] = vector(0);
    for (uint i = localIndex; i < height; i += 2 * GROUP) {
        EACH (step, 2)
            EACH (c, COLUMNS)
                sums[c] += a[(first + c) * height + i + step * GROUP] * x[i + step * GROUP];
    }
    EACH (c, COLUMNS) {
        const SCALAR sum = sumOverGroup(SUM_LANES(SCALAR, sums[c]));
        if (localIndex == 0)
            y[first + c] = sum;
        barrier();
    }
}
