#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_samplerless_texture_functions : require
// Each work-group sums a strip of the image, STRIP pixels wide and ROWS high.
#define SCALAR uint
#include "common.glsl"
#include "groupsum.glsl"

layout(constant_id = 1) const uint ROWS = 1;
layout(constant_id = 2) const uint STRIP = 1;
const uint COLUMNS = GROUP / ROWS;

BUFFER(0, , uint, tally);
layout(binding = 4) uniform utexture2D pixels;
layout(push_constant) uniform Numbers { uint stripsAcross; };

void main()
{
    const uint x = groupIndex % stripsAcross * STRIP + localIndex % COLUMNS;
    const uint y = groupIndex / stripsAcross * ROWS + localIndex / COLUMNS;
    uvec4 sums = uvec4(0);
    for (uint i = 0; i < STRIP; i += COLUMNS)
        sums += texelFetch(pixels, ivec2(x + i, y), 0);
    const uint sum = sumOverGroup(sums.x + sums.y + sums.z + sums.w);
    if (localIndex == 0)
        ADD_TO_TALLY(tally[groupIndex], sum);
}
