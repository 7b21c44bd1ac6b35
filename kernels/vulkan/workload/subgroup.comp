#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : require
// Adds up a work-group's values three times over: by a reduction, a scan and a shuffle. The total is the same however
// the device forms its sub-groups.
#define SCALAR uint
#include "common.glsl"
#include "groupsum.glsl"

BUFFER(0, readonly, uint, seeds);
BUFFER(1, , uint, tally);
layout(push_constant) uniform Numbers { uint rounds; };

void main()
{
    const uint lane = gl_SubgroupInvocationID;
    // A driver may fill fewer lanes than gl_SubgroupSize says.
    const uint lanes = subgroupAdd(1u);
    uint value = seeds[globalIndex];
    uint from = lane;
    uint total = 0;
    for (uint i = 0; i < rounds; ++i) {
        value = (value ^ value >> 15) * 0x2C1B3C6Du + 1;
        from = from + 1 == lanes ? 0 : from + 1;
        const uint reduced = subgroupAdd(value);
        const uint scanned = subgroupInclusiveAdd(value);
        // The lane's number comes off again only if the value is from the right lane.
        const uint shuffled = subgroupShuffle(value ^ lane, from) ^ from;
        total += (lane == 0 ? reduced : 0) + (lane == lanes - 1 ? 3 * scanned : 0) + 5 * shuffled;
    }
    total = sumOverGroup(total);
    if (localIndex == 0)
        ADD_TO_TALLY(tally[groupIndex], total);
}
