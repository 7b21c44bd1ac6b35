// Each work-group sorts LENGTH keys in local memory, four bits at a time from the lowest. A work-item counts the digits
// of its own run of keys; a prefix sum over all counts then tells it where each key goes.
#include "common.cl"

#define RUN (LENGTH / GROUP)
#define DIGITS 16

KERNEL_OF_GROUP void radixSort(__global const uint* keys, __global uint* sorted)
{
    __local uint sides[2][LENGTH];
    __local ushort places[DIGITS * GROUP]; // By digit, then by work-item.
    __local uint running[GROUP];
    const uint item = get_local_id(0);
    const size_t first = get_group_id(0) * LENGTH;
    for (uint i = item; i < LENGTH; i += GROUP)
        sides[0][i] = keys[first + i];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint pass = 0; pass < 8; ++pass) {
        __local const uint* own = sides[pass % 2] + item * RUN;
        for (uint digit = 0; digit < DIGITS; ++digit)
            places[digit * GROUP + item] = 0;
        for (uint i = 0; i < RUN; ++i)
            ++places[(own[i] >> 4 * pass) % DIGITS * GROUP + item];
        barrier(CLK_LOCAL_MEM_FENCE);

        uint total = 0;
        for (uint i = 0; i < DIGITS; ++i)
            total += places[item * DIGITS + i];
        running[item] = total;
        for (uint distance = 1; distance < GROUP; distance *= 2) {
            barrier(CLK_LOCAL_MEM_FENCE);
            const uint earlier = item >= distance ? running[item - distance] : 0;
            barrier(CLK_LOCAL_MEM_FENCE);
            running[item] += earlier;
        }
        uint place = running[item] - total;
        for (uint i = 0; i < DIGITS; ++i) {
            const uint count = places[item * DIGITS + i];
            places[item * DIGITS + i] = place;
            place += count;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint i = 0; i < RUN; ++i)
            sides[(pass + 1) % 2][places[(own[i] >> 4 * pass) % DIGITS * GROUP + item]++] = own[i];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (uint i = item; i < LENGTH; i += GROUP)
        sorted[first + i] = sides[0][i];
}
