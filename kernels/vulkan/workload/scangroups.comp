#version 450
#extension GL_GOOGLE_include_directive : require
// An exclusive prefix sum of each work-group's part. The parts' totals are scanned in turn, and scanoffsets.comp adds
// them back.
#include "common.glsl"

// These two may be the same buffer.
layout(binding = 0) buffer Values { uint values[]; };
layout(binding = 1) buffer Sums { uint sums[]; };
BUFFER(2, writeonly, uint, totals);
layout(push_constant) uniform Numbers { uint count; };

shared uint running[GROUP];

void main()
{
    const uint item = localIndex;
    const uint value = globalIndex < count ? values[globalIndex] : 0;
    running[item] = value;
    for (uint distance = 1; distance < GROUP; distance *= 2) {
        barrier();
        const uint earlier = item >= distance ? running[item - distance] : 0;
        barrier();
        running[item] += earlier;
    }
    if (globalIndex < count)
        sums[globalIndex] = running[item] - value;
    if (item == GROUP - 1)
        totals[groupIndex] = running[item];
}
