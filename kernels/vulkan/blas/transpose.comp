#version 450
#extension GL_GOOGLE_include_directive : require
// Each work-group turns one block of a square matrix.
// Built for BITS=32|64
#include "real.glsl"

const uint BLOCK = 32;

BUFFER(0, readonly, SCALAR, from);
BUFFER(1, writeonly, SCALAR, to);
layout(push_constant) uniform Numbers { uint n; };

shared SCALAR block[BLOCK][BLOCK + 1]; // The padding spreads a column over the banks.

void main()
{
    const uint x = localIndex % BLOCK;
    const uint across = groupIndex % (n / BLOCK) * BLOCK;
    const uint down = groupIndex / (n / BLOCK) * BLOCK;
    EACH (step, BLOCK * BLOCK / GROUP) {
        const uint y = (step * GROUP + localIndex) / BLOCK;
        block[y][x] = from[(down + y) * n + across + x];
    }
    barrier();
    EACH (step, BLOCK * BLOCK / GROUP) {
        const uint y = (step * GROUP + localIndex) / BLOCK;
        to[(across + y) * n + down + x] = block[x][y];
    }
}
