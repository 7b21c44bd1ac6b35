#version 450
#extension GL_GOOGLE_include_directive : require
// Built for BITS=32|64
#include "real.glsl"
#include "stream.glsl"

BUFFER(0, readonly, vector, x);
BUFFER(1, , vector, y);
layout(push_constant) uniform Numbers { float alpha; };

void main()
{
    vector values[RUN];
    EACH (turn, RUN)
        values[turn] = SCALAR(alpha) * x[IN_RUN(turn)] + y[IN_RUN(turn)];
    EACH (turn, RUN)
        y[IN_RUN(turn)] = values[turn];
}
