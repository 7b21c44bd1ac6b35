#version 450
#extension GL_GOOGLE_include_directive : require
// Compares a large buffer with a short period of data, in blocks of 16 bytes. findings[0] becomes the first block that
// differs, and the next words mark each work-group that has looked at its own.
#include "common.glsl"
#include "stream.glsl"

BUFFER(0, readonly, uvec4, data);
BUFFER(1, readonly, uvec4, period);
BUFFER(2, , uint, findings);
layout(push_constant) uniform Numbers { uint blocks; uint periodBlocks; };

void main()
{
    uint differing = blocks;
    for (uint turn = 0; turn < RUN; ++turn) {
        const uint block = min(IN_RUN(turn), blocks - 1);
        if (data[block] != period[block % periodBlocks])
            differing = min(differing, block);
    }
    if (differing < blocks)
        atomicMin(findings[0], differing);
    if (localIndex == GROUP - 1)
        findings[1 + groupIndex] = 1;
}
