#version 450
#extension GL_GOOGLE_include_directive : require
// Estimates pi by throwing points at a quarter circle, with random numbers from Philox 4x32-10 (Salmon and others,
// 2011).
#include "common.glsl"

BUFFER(0, writeonly, uint, hits);
layout(push_constant) uniform Numbers { uint streams; uint draws; };

uvec4 philox(uvec4 x, uvec2 key)
{
    for (uint i = 0; i < 10; ++i) {
        uvec2 high, low;
        umulExtended(uvec2(0xCD9E8D57u, 0xD2511F53u), x.zx, high, low);
        x = uvec4(high.x ^ x.y ^ key.x, low.x, high.y ^ x.w ^ key.y, low.y);
        key += uvec2(0x9E3779B9u, 0xBB67AE85u);
    }
    return x;
}

uint isHit(const uvec2 point)
{
    const uvec2 squares = (point >> 17) * (point >> 17);
    return uint(squares.x + squares.y < 1u << 30);
}

void main()
{
    const uvec2 key = uvec2(globalIndex % streams, 0);
    uint count = 0;
    for (uint i = 0; i < draws; ++i) {
        const uvec4 numbers = philox(uvec4(i, 0, 0, 0), key);
        count += isHit(numbers.xy) + isHit(numbers.zw);
    }
    hits[globalIndex] = count;
}
