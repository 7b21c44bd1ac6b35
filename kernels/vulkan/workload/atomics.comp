#version 450
#extension GL_GOOGLE_include_directive : require
// Each BLOCK_ITEMS invocations fight over CELLS cells of four words in a buffer. All updates commute, so the result is
// the same in any order.
#include "common.glsl"

layout(constant_id = 1) const uint BLOCK_ITEMS = 1;
layout(constant_id = 2) const uint CELLS = 1;

BUFFER(0, readonly, uint, seeds);
BUFFER(1, coherent, uint, cells);
layout(push_constant) uniform Numbers { uint rounds; };

void main()
{
    const uint item = globalIndex;
    const uint block = item / BLOCK_ITEMS * CELLS * 4;
    uint value = seeds[item];
    for (uint i = 0; i < rounds; ++i) {
        value = (value ^ value >> 15) * 0x2C1B3C6Du + 1;
        const uint cell = block + (item + i) % CELLS * 4;
        atomicAdd(cells[cell], value);
        atomicMin(cells[cell + 1], value);
        atomicXor(cells[cell + 2], value);
    }

    // There is no atomic multiplication.
    const uint product = block + item % CELLS * 4 + 3;
    uint guess;
    uint found = 0xFFFFFFFFu;
    do {
        guess = found;
        found = atomicCompSwap(cells[product], guess, guess * (value | 1u));
    } while (found != guess);
}
