#version 450
#extension GL_GOOGLE_include_directive : require
// Sums eight built-in functions over a row of points.
#include "common.glsl"

BUFFER(0, readonly, float, starts);
BUFFER(1, writeonly, float, sums);
layout(push_constant) uniform Numbers { uint points; float spacing; };

// Vulkan promises a sine or a cosine only from -pi to pi.
float wrapped(const float angle)
{
    const float turn = 6.283185307;
    return angle - turn * round(angle / turn);
}

void main()
{
    float x = starts[globalIndex];
    float sum = 0;
    for (uint i = 0; i < points; ++i) {
        sum += sin(wrapped(x)) + cos(wrapped(3 * x)) + exp(-x) + log(x) + pow(x, 0.3) + atan(x, 2.0) + tanh(x / 4)
               + sqrt(x);
        x += spacing;
    }
    sums[globalIndex] = sum;
}
