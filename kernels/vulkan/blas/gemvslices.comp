#version 450
#extension GL_GOOGLE_include_directive : require
// y = A x, for a matrix that is stored column by column. The columns are cut into slices, to have enough invocations.
// Each takes one vector of every column in its slice.
// Built for BITS=32|64
#include "real.glsl"

BUFFER(0, readonly, vector, a);
BUFFER(1, readonly, SCALAR, x);
BUFFER(2, writeonly, vector, slices);
layout(push_constant) uniform Numbers { uint height; uint sliceColumns; }; // The height is in vectors.

void main()
{
    const uint row = globalIndex % height;
    const uint first = globalIndex / height * sliceColumns;
    vector sum = vector(0);
    for (uint column = first; column < first + sliceColumns; column += 8) {
        EACH (c, 8)
            sum += a[(column + c) * height + row] * x[column + c];
    }
    slices[globalIndex] = sum;
}
