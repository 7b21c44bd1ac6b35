// Each work-group sums its part of the buffer.
#include "common.cl"

KERNEL_OF_GROUP void readMemory(__global uint* restrict tally, __global const vector* restrict data)
{
    __local uint shared[GROUP];
    data += FIRST_OF_RUN;
    vector sums = 0;
    EACH_OF_RUN (i)
        sums += data[i * GROUP];

    uint sum = SUM_LANES(uint, sums);
    SUM_OVER_GROUP(sum, shared);
    if (get_local_id(0) == 0)
        ADD_TO_TALLY(tally[get_group_id(0)], sum);
}
