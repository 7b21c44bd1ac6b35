#version 450
#extension GL_GOOGLE_include_directive : require
// The pull of gravity on each body from all the others of its cluster. A body's w is its mass; a result's, the
// potential.
#include "common.glsl"

BUFFER(0, readonly, vec4, bodies);
BUFFER(1, writeonly, vec4, fields);
layout(push_constant) uniform Numbers { uint clusterSize; float softening; };

void main()
{
    const uint cluster = globalIndex / clusterSize * clusterSize;
    const vec3 position = bodies[globalIndex].xyz;
    vec4 field = vec4(0);
    for (uint j = 0; j < clusterSize; ++j) {
        const vec4 other = bodies[cluster + j];
        const vec3 offset = other.xyz - position;
        const float nearness = inversesqrt(dot(offset, offset) + softening);
        const float potential = other.w * nearness;
        field += vec4(offset * (potential * nearness * nearness), potential);
    }
    fields[globalIndex] = field;
}
