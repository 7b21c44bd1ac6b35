#version 450
#extension GL_GOOGLE_include_directive : require
// Draws the upper half of the Mandelbrot set, COLUMNS x ROWS pixels, frame after frame.
#include "common.glsl"

layout(constant_id = 1) const uint COLUMNS = 1;
layout(constant_id = 2) const uint ROWS = 1;

BUFFER(0, writeonly, uint, pixels);
layout(push_constant) uniform Numbers { float left; float spacing; uint limit; };

void main()
{
    const vec2 c = vec2(left + spacing * (globalIndex % COLUMNS), spacing * (globalIndex / COLUMNS % ROWS));
    vec2 z = vec2(0);
    uint n;
    for (n = 0; n < limit; ++n) {
        z = vec2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
        if (dot(z, z) > 4)
            break;
    }
    pixels[globalIndex] = n;
}
