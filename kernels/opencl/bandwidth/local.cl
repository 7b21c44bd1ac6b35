// Reads a tile of local memory as 16 rows. A work-item sums one column an iteration, and moves on to the next.
#include "common.cl"

#define ROWS 16
#define COLUMNS (TILE_WORDS / WIDTH / ROWS)

KERNEL_OF_GROUP void readLocal(__global uint* tally, int iterations, __global const vector* words)
{
    __local vector tile[ROWS * COLUMNS];
    for (int i = get_local_id(0); i < ROWS * COLUMNS; i += GROUP)
        tile[i] = words[i];
    barrier(CLK_LOCAL_MEM_FENCE);

    vector sums = 0;
    for (int i = 0; i < iterations; ++i) {
        const uint column = ((uint)get_local_id(0) + i) % COLUMNS;
        EACH (row, ROWS)
            sums += tile[row * COLUMNS + column];
    }
    ADD_TO_TALLY(tally[get_global_id(0)], SUM_LANES(uint, sums));
}
