// An exclusive prefix sum. Each work-group scans its own part; the parts' totals are scanned in turn, and added back.
#include "common.cl"

KERNEL_OF_GROUP void scanGroups(__global const uint* values, __global uint* sums, __global uint* totals, uint count)
{
    __local uint running[GROUP];
    const uint i = get_global_id(0);
    const uint item = get_local_id(0);
    const uint value = i < count ? values[i] : 0;
    running[item] = value;
    for (uint distance = 1; distance < GROUP; distance *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        const uint earlier = item >= distance ? running[item - distance] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        running[item] += earlier;
    }
    if (i < count)
        sums[i] = running[item] - value;
    if (item == GROUP - 1)
        totals[get_group_id(0)] = running[item];
}

KERNEL_OF_GROUP void scanAddOffsets(__global uint* sums, __global const uint* offsets)
{
    sums[get_global_id(0)] += offsets[get_group_id(0)];
}
