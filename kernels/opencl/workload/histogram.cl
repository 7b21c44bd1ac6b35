// Counts the values of bytes: each work-group in local memory, and then all together.
#include "common.cl"

KERNEL_OF_GROUP void histogram(__global const uchar4* data, __global uint* bins)
{
    __local uint own[256];
    for (int bin = get_local_id(0); bin < 256; bin += GROUP)
        own[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    const size_t first = get_group_id(0) * GROUP * WORDS + get_local_id(0);
    for (int i = 0; i < WORDS; ++i) {
        const uchar4 bytes = data[first + i * GROUP];
        atomic_inc(&own[bytes.x]);
        atomic_inc(&own[bytes.y]);
        atomic_inc(&own[bytes.z]);
        atomic_inc(&own[bytes.w]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int bin = get_local_id(0); bin < 256; bin += GROUP)
        atomic_add(&bins[bin], own[bin]);
}
