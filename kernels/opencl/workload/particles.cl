// Coulomb and Lennard-Jones forces, as in molecular dynamics. A work-item keeps a cluster of atoms and their sums while
// their neighbours pass by: about 80 live values, which spill under a poor register allocator. An atom's w is its
// charge; a result's, the energy.
#include "common.cl"

KERNEL_OF_GROUP void particleForces(__global const float4* atoms, __global float4* forces, int neighbours,
                                    float softening, float sigmaSquared)
{
    const uint first = get_global_id(0) * CLUSTER;
    __global const float4* cell = atoms + first / CELL * CELL;
    float4 own[CLUSTER];
    float4 sums[CLUSTER];
    EACH (i, CLUSTER) {
        own[i] = atoms[first + i];
        sums[i] = 0;
    }

    for (int k = 0; k < neighbours; ++k) {
        const float4 other = cell[(first + CLUSTER + k) % CELL];
        EACH (i, CLUSTER) {
            const float3 offset = own[i].xyz - other.xyz;
            const float nearness = rsqrt(dot(offset, offset) + softening);
            const float coulomb = own[i].w * other.w * nearness;
            const float ratio = sigmaSquared * nearness * nearness;
            const float sixth = ratio * ratio * ratio;
            const float strength = (coulomb + sixth * (12 * sixth - 6)) * nearness * nearness;
            sums[i] += (float4)(offset * strength, coulomb + sixth * (sixth - 1));
        }
    }

    EACH (i, CLUSTER)
        forces[first + i] = sums[i];
}
