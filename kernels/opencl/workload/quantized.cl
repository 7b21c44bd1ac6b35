// A matrix of 4-bit weights times a vector. A weight is its nibble less 8, times the scale of its block of 32. Each row
// is shared by 32 work-items.
#include "common.cl"

KERNEL_OF_GROUP void quantizedProduct(__global const uint* nibbles, __global const half* scales,
                                      __global const float4* x, __global float* y)
{
    __local float parts[GROUP];
    const uint item = get_local_id(0);
    const size_t row = get_global_id(0) / 32;
    float sum = 0;
    for (uint word = item % 32; word < COLUMNS / 8; word += 32) {
        const uint4 packed = (uint4)(nibbles[row * (COLUMNS / 8) + word]) >> (uint4)(0, 4, 8, 12);
        const float4 low = convert_float4(packed & 15) - 8;
        const float4 high = convert_float4(packed >> 16 & 15) - 8;
        const float scale = vload_half(row * (COLUMNS / 32) + word / 4, scales);
        sum += scale * (dot(low, x[2 * word]) + dot(high, x[2 * word + 1]));
    }

    parts[item] = sum;
    for (uint distance = 16; distance > 0; distance /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item % 32 < distance)
            parts[item] += parts[item + distance];
    }
    if (item % 32 == 0)
        y[row] = parts[item];
}
