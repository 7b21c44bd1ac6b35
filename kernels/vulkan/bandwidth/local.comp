#version 450
#extension GL_GOOGLE_include_directive : require
// Reads a tile of shared memory as 16 rows. An invocation sums one column an iteration, and moves on to the next.
// Built for WIDTH=1|4
#define SCALAR uint
#include "common.glsl"

layout(constant_id = 1) const uint TILE_WORDS = 256;
const uint ROWS = 16;
const uint COLUMNS = TILE_WORDS / WIDTH / ROWS;

BUFFER(0, , uint, tally);
BUFFER(1, readonly, vector, words);
layout(push_constant) uniform Numbers { uint iterations; };

shared vector tile[ROWS * COLUMNS];

void main()
{
    for (uint i = localIndex; i < ROWS * COLUMNS; i += GROUP)
        tile[i] = words[i];
    barrier();

    vector sums = vector(0);
    for (uint i = 0; i < iterations; ++i) {
        const uint column = (localIndex + i) % COLUMNS;
        EACH (row, ROWS)
            sums += tile[row * COLUMNS + column];
    }
    ADD_TO_TALLY(tally[globalIndex], SUM_LANES(uint, sums));
}
