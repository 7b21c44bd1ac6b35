// Reads a working set round and round: each work-group takes the next RUN vectors. Groups that lived for many laps
// would fall into step, and find each other's data in the cache however large the set.
#include "common.cl"

KERNEL_OF_GROUP void sweepBandwidth(__global const vector* data, __global uint* tally, uint mask)
{
    __local uint parts[GROUP] __attribute__((aligned(128)));
    const uint group = get_group_id(0);
    const uint first = group * RUN + (uint)get_local_id(0);
    // Read early, so that the group does not end with a wait for memory.
    uint word = get_local_id(0) == 0 ? tally[group] : 0;
    vector sum = 0;
#pragma unroll 16
    for (int i = 0; i < RUN / GROUP; ++i)
        sum += data[(first + i * GROUP) & mask];

    uint total = SUM_LANES(uint, sum);
    SUM_OVER_GROUP(total, parts);
    ADD_TO_TALLY(word, total);
    if (get_local_id(0) == 0)
        tally[group] = word;
}
