#version 450
#extension GL_GOOGLE_include_directive : require
// Each work-group sums its part of the buffer.
// Built for WIDTH=1|2|4
#define SCALAR uint
#include "common.glsl"
#include "groupsum.glsl"
#include "stream.glsl"

BUFFER(0, , uint, tally);
BUFFER(1, readonly, vector, data);

void main()
{
    vector sums = vector(0);
    EACH (turn, RUN)
        sums += data[IN_RUN(turn)];
    const uint sum = sumOverGroup(SUM_LANES(uint, sums));
    if (localIndex == 0)
        ADD_TO_TALLY(tally[groupIndex], sum);
}
