#version 450
#extension GL_GOOGLE_include_directive : require
// A 5 x 5 Gaussian blur of RGBA pixels. The source has spare rows, and each row runs on into the next.
#include "common.glsl"

BUFFER(0, readonly, uint, source);
BUFFER(1, writeonly, uint, target);
layout(push_constant) uniform Numbers { uint width; };

const float weights[5] = {0.0625, 0.25, 0.375, 0.25, 0.0625};
const uvec4 shifts = uvec4(0, 8, 16, 24);

void main()
{
    vec4 sum = vec4(0);
    for (uint dy = 0; dy < 5; ++dy) {
        for (uint dx = 0; dx < 5; ++dx)
            sum += weights[dy] * weights[dx] * vec4(uvec4(source[globalIndex + dy * width + dx]) >> shifts & 255u);
    }
    const uvec4 channels = uvec4(sum + 0.5) << shifts;
    target[globalIndex] = channels.x | channels.y | channels.z | channels.w;
}
