// Shrinks an image to two thirds of its sides, with four bilinear taps for each pixel.
#include "common.cl"

__constant sampler_t bilinear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

KERNEL_OF_GROUP void resample(__read_only image2d_t source, __global uchar4* pixels)
{
    const float2 corner = ((float2)(get_global_id(0), get_global_id(1)) + 0.5f) * 1.5f;
    float4 sum = 0;
    for (int tap = 0; tap < 4; ++tap)
        sum += read_imagef(source, bilinear, corner + (float2)(tap % 2, tap / 2));
    pixels[get_global_id(1) * get_global_size(0) + get_global_id(0)] = convert_uchar4_sat_rte(sum * (255.0f / 4));
}
