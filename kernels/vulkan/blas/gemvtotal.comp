#version 450
#extension GL_GOOGLE_include_directive : require
// Adds up the slices of y.
// Built for BITS=32|64
#include "real.glsl"

BUFFER(0, readonly, SCALAR, slices);
BUFFER(1, writeonly, SCALAR, y);
layout(push_constant) uniform Numbers { uint rows; uint count; };

void main()
{
    SCALAR sum = 0;
    for (uint slice = 0; slice < count; ++slice)
        sum += slices[slice * rows + globalIndex];
    y[globalIndex] = sum;
}
