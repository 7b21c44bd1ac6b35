// Each BLOCK_ITEMS work-items fight over CELLS cells of four words in global memory. All updates commute, so the result
// is the same in any order.
#include "common.cl"

KERNEL_OF_GROUP void contend(__global const uint* seeds, volatile __global uint* cells, int rounds)
{
    const uint item = get_global_id(0);
    volatile __global uint* block = cells + item / BLOCK_ITEMS * CELLS * 4;
    uint value = seeds[item];
    for (int i = 0; i < rounds; ++i) {
        value = (value ^ value >> 15) * 0x2C1B3C6D + 1;
        volatile __global uint* cell = block + (item + i) % CELLS * 4;
        atomic_add(cell, value);
        atomic_min(cell + 1, value);
        atomic_xor(cell + 2, value);
    }

    // There is no atomic multiplication.
    volatile __global uint* product = block + item % CELLS * 4 + 3;
    uint guess;
    uint found = 0xFFFFFFFF;
    do {
        guess = found;
        found = atomic_cmpxchg(product, guess, guess * (value | 1));
    } while (found != guess);
}
