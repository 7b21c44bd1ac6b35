#version 450
#extension GL_GOOGLE_include_directive : require
// Coulomb and Lennard-Jones forces, as in molecular dynamics. An invocation keeps a cluster of atoms and their sums
// while their neighbours pass by: about 80 live values, which spill under a poor register allocator. An atom's w is its
// charge; a result's, the energy.
#include "common.glsl"

layout(constant_id = 1) const uint CELL = 1;
layout(constant_id = 2) const uint CLUSTER = 1;

BUFFER(0, readonly, vec4, atoms);
BUFFER(1, writeonly, vec4, forces);
layout(push_constant) uniform Numbers { uint neighbours; float softening; float sigmaSquared; };

void main()
{
    const uint first = globalIndex * CLUSTER;
    const uint cell = first / CELL * CELL;
    vec4 own[CLUSTER];
    vec4 sums[CLUSTER];
    EACH (i, CLUSTER) {
        own[i] = atoms[first + i];
        sums[i] = vec4(0);
    }
    for (uint k = 0; k < neighbours; ++k) {
        const vec4 other = atoms[cell + (first + CLUSTER + k) % CELL];
        EACH (i, CLUSTER) {
            const vec3 offset = own[i].xyz - other.xyz;
            const float nearness = inversesqrt(dot(offset, offset) + softening);
            const float coulomb = own[i].w * other.w * nearness;
            const float ratio = sigmaSquared * nearness * nearness;
            const float sixth = ratio * ratio * ratio;
            const float strength = (coulomb + sixth * (12 * sixth - 6)) * nearness * nearness;
            sums[i] += vec4(offset * strength, coulomb + sixth * (sixth - 1));
        }
    }
    EACH (i, CLUSTER)
        forces[first + i] = sums[i];
}
