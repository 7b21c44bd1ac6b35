#version 450
#extension GL_GOOGLE_include_directive : require
// A small shader of ordinary code. The host sets KEY_0 and KEY_1 anew for every pipeline, so that no cache knows it.
#include "common.glsl"

layout(constant_id = 1) const uint KEY_0 = 0;
layout(constant_id = 2) const uint KEY_1 = 0;

BUFFER(0, writeonly, uint, results);

uint rotated(uint word, uint bits)
{
    return word << bits | word >> 32 - bits;
}

void main()
{
    const uint id = globalIndex;
    uvec2 block = uvec2(id, ~id);
    uint sum = 0;
    for (uint i = 0; i < 16; ++i) {
        sum += 0x9E3779B9u;
        block.x += (rotated(block.y, 5) + KEY_0) ^ (block.y + sum);
        block.y += (rotated(block.x, 11) + KEY_1) ^ (block.x + sum);
    }
    results[id] = (block.x > block.y ? block.x / (id + 3) : block.y % (id + 7)) | 1u;
}
