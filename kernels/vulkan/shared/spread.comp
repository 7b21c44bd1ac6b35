#version 450
#extension GL_GOOGLE_include_directive : require
// Spreads a short period of data over a large buffer, in blocks of 16 bytes.
#include "common.glsl"

BUFFER(0, writeonly, uvec4, data);
BUFFER(1, readonly, uvec4, period);
layout(push_constant) uniform Numbers { uint blocks; uint periodBlocks; };

void main()
{
    if (globalIndex < blocks)
        data[globalIndex] = period[globalIndex % periodBlocks];
}
