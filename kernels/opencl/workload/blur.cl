// A 5 x 5 Gaussian blur of RGBA pixels. The source has spare rows, and each row runs on into the next.
#include "common.cl"

__constant float weights[5] = {0.0625f, 0.25f, 0.375f, 0.25f, 0.0625f};

KERNEL_OF_GROUP void blur(__global const uchar4* source, __global uchar4* target, int width)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    float4 sum = 0;
    for (int dy = 0; dy < 5; ++dy) {
        for (int dx = 0; dx < 5; ++dx)
            sum += weights[dy] * weights[dx] * convert_float4(source[(y + dy) * width + x + dx]);
    }
    target[y * width + x] = convert_uchar4_sat(sum + 0.5f);
}
