#version 450
#extension GL_GOOGLE_include_directive : require
// Shrinks an image to two thirds of its sides, with four bilinear taps for each pixel.
#include "common.glsl"

BUFFER(0, writeonly, uint, pixels);
layout(binding = 4) uniform texture2D source;
layout(binding = 5) uniform sampler bilinear;
layout(push_constant) uniform Numbers { uint width; };

void main()
{
    const vec2 corner = (vec2(globalIndex % width, globalIndex / width) + 0.5) * 1.5;
    vec4 sum = vec4(0);
    for (uint tap = 0; tap < 4; ++tap)
        sum += textureLod(sampler2D(source, bilinear), corner + vec2(tap % 2, tap / 2), 0);
    pixels[globalIndex] = packUnorm4x8(sum / 4);
}
