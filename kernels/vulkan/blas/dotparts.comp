#version 450
#extension GL_GOOGLE_include_directive : require
// Each work-group leaves a partial sum.
// Built for BITS=32|64
#include "real.glsl"
#include "groupsum.glsl"
#include "stream.glsl"

BUFFER(0, readonly, vector, x);
BUFFER(1, readonly, vector, y);
BUFFER(2, writeonly, SCALAR, parts);

void main()
{
    vector sums = vector(0);
    EACH (turn, RUN)
        sums += x[IN_RUN(turn)] * y[IN_RUN(turn)];
    const SCALAR sum = sumOverGroup(SUM_LANES(SCALAR, sums));
    if (localIndex == 0)
        parts[groupIndex] = sum;
}
