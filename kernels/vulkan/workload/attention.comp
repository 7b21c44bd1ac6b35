#version 450
#extension GL_GOOGLE_include_directive : require
// Attention with a running softmax: each invocation keeps one query of 64 numbers and its result, while the keys and
// values pass through shared memory in tiles. No loop is marked for unrolling, as none is in such programs.
#include "common.glsl"

const uint VECTORS = 16;
const uint TILE = 8;

BUFFER(0, readonly, vec4, queries);
BUFFER(1, readonly, vec4, keys);
BUFFER(2, readonly, vec4, values);
BUFFER(3, writeonly, vec4, results);
layout(push_constant) uniform Numbers { uint keyCount; };

shared vec4 keyTile[TILE * VECTORS];
shared vec4 valueTile[TILE * VECTORS];

void main()
{
    const uint own = globalIndex * VECTORS;
    vec4 query[VECTORS];
    vec4 sums[VECTORS];
    for (uint i = 0; i < VECTORS; ++i) {
        query[i] = queries[own + i] * 0.125;
        sums[i] = vec4(0);
    }
    float highest = -80;
    float total = 0;

    for (uint first = 0; first < keyCount; first += TILE) {
        for (uint at = localIndex; at < TILE * VECTORS; at += GROUP) {
            keyTile[at] = keys[first * VECTORS + at];
            valueTile[at] = values[first * VECTORS + at];
        }
        barrier();

        float scores[TILE];
        const float earlier = highest;
        for (uint key = 0; key < TILE; ++key) {
            float score = 0;
            for (uint i = 0; i < VECTORS; ++i)
                score += dot(query[i], keyTile[key * VECTORS + i]);
            scores[key] = score;
            highest = max(highest, score);
        }
        const float fading = exp(earlier - highest);
        total *= fading;
        for (uint i = 0; i < VECTORS; ++i)
            sums[i] *= fading;
        for (uint key = 0; key < TILE; ++key) {
            const float weight = exp(scores[key] - highest);
            total += weight;
            for (uint i = 0; i < VECTORS; ++i)
                sums[i] += weight * valueTile[key * VECTORS + i];
        }
        barrier();
    }

    for (uint i = 0; i < VECTORS; ++i)
        results[own + i] = sums[i] / total;
}
