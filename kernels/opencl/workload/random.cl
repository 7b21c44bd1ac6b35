// Estimates pi by throwing points at a quarter circle, with random numbers from Philox 4x32-10 (Salmon and others,
// 2011).
#include "common.cl"

uint4 philox(uint4 x, uint2 key)
{
    for (int i = 0; i < 10; ++i) {
        x = (uint4)(mul_hi(0xCD9E8D57u, x.z) ^ x.y ^ key.x, 0xCD9E8D57u * x.z, mul_hi(0xD2511F53u, x.x) ^ x.w ^ key.y,
                    0xD2511F53u * x.x);
        key += (uint2)(0x9E3779B9u, 0xBB67AE85u);
    }
    return x;
}

uint isHit(uint x, uint y)
{
    return (x >> 17) * (x >> 17) + (y >> 17) * (y >> 17) < 1u << 30;
}

KERNEL_OF_GROUP void randomPoints(__global uint* hits, uint streams, uint draws)
{
    const uint2 key = (uint2)((uint)get_global_id(0) % streams, 0);
    uint count = 0;
    for (uint i = 0; i < draws; ++i) {
        const uint4 numbers = philox((uint4)(i, 0, 0, 0), key);
        count += isHit(numbers.x, numbers.y) + isHit(numbers.z, numbers.w);
    }
    hits[get_global_id(0)] = count;
}
