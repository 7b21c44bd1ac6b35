#version 450
#extension GL_GOOGLE_include_directive : require
// Writes words that look random, so that no hardware can compress them, and that repeat after PERIOD.
#include "common.glsl"
#include "stream.glsl"

layout(constant_id = 2) const uint PERIOD = 4;

BUFFER(0, writeonly, uvec4, data);
layout(push_constant) uniform Numbers { uint seed; };

void main()
{
    EACH (turn, RUN) {
        const uint phase = IN_RUN(turn) % (PERIOD / 4);
        const uvec4 word = (phase * 4 + seed + uvec4(0, 1, 2, 3)) * 0x9E3779B1u;
        data[IN_RUN(turn)] = word ^ word >> 15;
    }
}
