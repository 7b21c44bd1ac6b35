#version 450
#extension GL_GOOGLE_include_directive : require
// All invocations change one counter, and keep what they have taken from it. That must add up to the same in any order.
#include "calls.glsl"

#define counter outputs[0]
#undef CASE
#define CASE(number, call) case number: taken += PASTE(takenBy_, number)(call); break;
#define takenBy_0(old) ((old) * 0 - y)
#define takenBy_1(old) ((old) - y)
#define takenBy_2(old) ((seen = (old)) == z ? z - y : 0)

void main()
{
    uint y = globalIndex;
    uint seen = inputs[1];
    uint taken = 1;
    for (uint round = 0; round < inputs[0]; ++round) {
        y = y * 1664525u + 1013904223u;
        const uint z = seen;
        switch (which) {
            CASE(0, atomicAdd(counter, y))
            CASE(1, atomicExchange(counter, y))
            CASE(2, atomicCompSwap(counter, z, y))
        }
    }
    outputs[1 + globalIndex] = taken;
}
