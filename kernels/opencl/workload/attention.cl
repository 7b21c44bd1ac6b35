// Attention with a running softmax: each work-item keeps one query of 64 numbers and its result, while the keys and
// values pass through local memory in tiles. No loop is marked for unrolling, as none is in such programs.
#include "common.cl"

#define VECTORS 16
#define TILE 8

KERNEL_OF_GROUP void attention(__global const float4* queries, __global const float4* keys,
                               __global const float4* values, __global float4* results, int keyCount)
{
    __local float4 keyTile[TILE * VECTORS];
    __local float4 valueTile[TILE * VECTORS];
    const size_t own = get_global_id(0) * VECTORS;
    float4 query[VECTORS];
    float4 sums[VECTORS];
    for (int i = 0; i < VECTORS; ++i) {
        query[i] = queries[own + i] * 0.125f;
        sums[i] = 0;
    }
    float highest = -80;
    float total = 0;

    for (int first = 0; first < keyCount; first += TILE) {
        for (int at = get_local_id(0); at < TILE * VECTORS; at += GROUP) {
            keyTile[at] = keys[first * VECTORS + at];
            valueTile[at] = values[first * VECTORS + at];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        float scores[TILE];
        const float earlier = highest;
        for (int key = 0; key < TILE; ++key) {
            float score = 0;
            for (int i = 0; i < VECTORS; ++i)
                score += dot(query[i], keyTile[key * VECTORS + i]);
            scores[key] = score;
            highest = fmax(highest, score);
        }
        const float fading = exp(earlier - highest);
        total *= fading;
        for (int i = 0; i < VECTORS; ++i)
            sums[i] *= fading;
        for (int key = 0; key < TILE; ++key) {
            const float weight = exp(scores[key] - highest);
            total += weight;
            for (int i = 0; i < VECTORS; ++i)
                sums[i] += weight * valueTile[key * VECTORS + i];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (int i = 0; i < VECTORS; ++i)
        results[own + i] = sums[i] / total;
}
