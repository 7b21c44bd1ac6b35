#version 450
#extension GL_GOOGLE_include_directive : require
// A matrix of 4-bit weights times a vector. A weight is its nibble less 8, times the scale of its block of 32. Each row
// is shared by 32 invocations.
#include "common.glsl"

layout(constant_id = 1) const uint COLUMNS = 256;

BUFFER(0, readonly, uint, nibbles);
BUFFER(1, readonly, uint, scalePairs);
BUFFER(2, readonly, vec4, x);
BUFFER(3, writeonly, float, y);

shared float parts[GROUP];

void main()
{
    const uint item = localIndex;
    const uint row = globalIndex / 32;
    float sum = 0;
    for (uint word = item % 32; word < COLUMNS / 8; word += 32) {
        const uvec4 weights = uvec4(nibbles[row * (COLUMNS / 8) + word]) >> uvec4(0, 4, 8, 12);
        const vec4 low = vec4(weights & 15u) - 8;
        const vec4 high = vec4(weights >> 16 & 15u) - 8;
        const vec2 scales = unpackHalf2x16(scalePairs[row * (COLUMNS / 64) + word / 8]);
        sum += (word % 8 < 4 ? scales.x : scales.y) * (dot(low, x[2 * word]) + dot(high, x[2 * word + 1]));
    }

    parts[item] = sum;
    for (uint distance = 16; distance > 0; distance /= 2) {
        barrier();
        if (item % 32 < distance)
            parts[item] += parts[item + distance];
    }
    if (item % 32 == 0)
        y[row] = parts[item];
}
