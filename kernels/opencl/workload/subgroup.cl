// Adds up a work-group's values three times over: by a reduction, a scan and a shuffle. The total is the same however
// the device forms its sub-groups.
#include "common.cl"

#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

KERNEL_OF_GROUP void subGroupSums(__global const uint* seeds, __global uint* tally, int rounds)
{
    __local uint shared[GROUP];
    const uint lane = get_sub_group_local_id();
    const uint lanes = get_sub_group_size();
    uint value = seeds[get_global_id(0)];
    uint from = lane;
    uint total = 0;
    for (int i = 0; i < rounds; ++i) {
        value = (value ^ value >> 15) * 0x2C1B3C6D + 1;
        from = from + 1 == lanes ? 0 : from + 1;
        const uint reduced = sub_group_reduce_add(value);
        const uint scanned = sub_group_scan_inclusive_add(value);
        // The lane's number comes off again only if the value is from the right lane.
        const uint shuffled = SHUFFLE(value ^ lane, from) ^ from;
        total += (lane == 0 ? reduced : 0) + (lane == lanes - 1 ? 3 * scanned : 0) + 5 * shuffled;
    }

    SUM_OVER_GROUP(total, shared);
    if (get_local_id(0) == 0)
        ADD_TO_TALLY(tally[get_group_id(0)], total);
}
