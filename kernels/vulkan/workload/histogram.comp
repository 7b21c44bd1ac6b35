#version 450
#extension GL_GOOGLE_include_directive : require
// Counts the values of bytes: each work-group in shared memory, and then all together.
#include "common.glsl"

layout(constant_id = 1) const uint WORDS = 1;

BUFFER(0, readonly, uint, data);
BUFFER(1, , uint, bins);

shared uint own[256];

void main()
{
    for (uint bin = localIndex; bin < 256; bin += GROUP)
        own[bin] = 0;
    barrier();
    const uint first = groupIndex * GROUP * WORDS + localIndex;
    for (uint i = 0; i < WORDS; ++i) {
        const uint word = data[first + i * GROUP];
        atomicAdd(own[word & 255u], 1);
        atomicAdd(own[word >> 8 & 255u], 1);
        atomicAdd(own[word >> 16 & 255u], 1);
        atomicAdd(own[word >> 24], 1);
    }
    barrier();
    for (uint bin = localIndex; bin < 256; bin += GROUP)
        atomicAdd(bins[bin], own[bin]);
}
