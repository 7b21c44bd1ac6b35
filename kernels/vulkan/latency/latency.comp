#version 450
#extension GL_GOOGLE_include_directive : require
// The least work that still leaves a trace.
#include "common.glsl"

BUFFER(0, , uint, counter);

void main()
{
    counter[0] += 1;
}
