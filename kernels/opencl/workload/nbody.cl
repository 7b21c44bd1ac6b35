// The pull of gravity on each body from all the others of its cluster. A body's w is its mass; a result's, the
// potential.
#include "common.cl"

KERNEL_OF_GROUP void nbody(__global const float4* bodies, __global float4* fields, int clusterSize, float softening)
{
    const int i = get_global_id(0);
    __global const float4* cluster = bodies + i / clusterSize * clusterSize;
    const float3 position = bodies[i].xyz;
    float4 field = 0;
    for (int j = 0; j < clusterSize; ++j) {
        const float4 other = cluster[j];
        const float3 offset = other.xyz - position;
        const float nearness = rsqrt(dot(offset, offset) + softening);
        const float potential = other.w * nearness;
        field += (float4)(offset * (potential * nearness * nearness), potential);
    }
    fields[i] = field;
}
