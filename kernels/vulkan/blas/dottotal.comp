#version 450
#extension GL_GOOGLE_include_directive : require
// One work-group adds up the partial sums, and puts the total after them.
// Built for BITS=32|64
#include "real.glsl"
#include "groupsum.glsl"

BUFFER(0, , SCALAR, parts);
layout(push_constant) uniform Numbers { uint count; };

void main()
{
    SCALAR sum = 0;
    uint i = localIndex;
    for (; i + 15 * GROUP < count; i += 16 * GROUP) {
        EACH (step, 16)
            sum += parts[i + step * GROUP];
    }
    for (; i < count; i += GROUP)
        sum += parts[i];
    sum = sumOverGroup(sum);
    if (localIndex == 0)
        parts[count] = sum;
}
