// CHAINS independent words, each of which takes the dot product of its own four bytes and four weights STEPS times an
// iteration.
#include "common.cl"

vector addDot(vector x, uint weights)
{
#if defined(INLINE_PTX)
    uint sum;
    asm("dp4a.u32.u32 %0, %1, %2, %1;" : "=r"(sum) : "r"(x), "r"(weights));
    return sum;
#elif defined(AMD_DOT4)
    return __builtin_amdgcn_udot4(x, weights, x, false);
#elif defined(BYTES)
    // Intel's compiler makes one dp4a of this.
    const uchar4 a = as_uchar4(x);
    const uchar4 b = as_uchar4(weights);
    return x + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
#elif defined(BUILT_IN)
    return x + dot_4x8packed_uu_uint(x, weights);
#else
    return x + (x & 0xFF) * (weights & 0xFF) + (x >> 8 & 0xFF) * (weights >> 8 & 0xFF)
           + (x >> 16 & 0xFF) * (weights >> 16 & 0xFF) + (x >> 24) * (weights >> 24);
#endif
}

KERNEL_OF_GROUP void dotPeak(__global uint* tally, int iterations, int weights)
{
    const uint start = get_global_id(0) % 4;
    vector x[CHAINS];
    EACH (c, CHAINS)
        x[c] = (vector)(1 + start + c * WIDTH) + LANE_NUMBERS;

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            EACH (c, CHAINS)
                x[c] = addDot(x[c], weights);
        }
    }

    uint sum = 0;
    EACH (c, CHAINS)
        sum += SUM_LANES(uint, x[c]);
    ADD_TO_TALLY(tally[get_global_id(0)], sum);
}
