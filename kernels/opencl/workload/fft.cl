// Each work-group makes one transform of POINTS complex numbers in local memory, by Stockham's radix-2 method, which
// goes back and forth between two arrays and leaves the results in order.
#include "common.cl"

KERNEL_OF_GROUP void fft(__global const float2* signals, __global float2* spectra, __global const float2* twiddles)
{
    __local float2 sides[2][POINTS];
    const size_t first = get_group_id(0) * POINTS;
    for (uint i = get_local_id(0); i < POINTS; i += GROUP)
        sides[0][i] = signals[first + i];
    barrier(CLK_LOCAL_MEM_FENCE);

    uint side = 0;
    for (uint span = 1; span < POINTS; span *= 2) {
        for (uint i = get_local_id(0); i < POINTS / 2; i += GROUP) {
            const uint k = i & (span - 1);
            const float2 w = twiddles[k * (POINTS / 2 / span)];
            const float2 even = sides[side][i];
            const float2 odd = sides[side][i + POINTS / 2];
            const float2 turned = (float2)(odd.x * w.x - odd.y * w.y, odd.x * w.y + odd.y * w.x);
            sides[side ^ 1][2 * i - k] = even + turned;
            sides[side ^ 1][2 * i - k + span] = even - turned;
        }
        side ^= 1;
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (uint i = get_local_id(0); i < POINTS; i += GROUP)
        spectra[first + i] = sides[side][i];
}
