#version 450
#extension GL_GOOGLE_include_directive : require
// Adds to each part of scangroups.comp the total of all parts before it.
#include "common.glsl"

BUFFER(0, , uint, sums);
BUFFER(1, readonly, uint, offsets);

void main()
{
    sums[globalIndex] += offsets[groupIndex];
}
