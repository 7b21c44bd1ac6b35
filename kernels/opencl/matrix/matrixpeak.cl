// CHAINS independent results, to each of which STEPS products of matrices of ones are added an iteration. `ones` is a
// register's worth of them, which the compiler cannot know.
#include "common.cl"
#include "ptx.cl"

#if defined(FP16)
#define WARP_FORM "m16n8k16.row.col.f32.f16.f16.f32"
#define GROUP_FORM "m64n128k16.f32.f16.f16"
#define GROUP_SIGNS ", 1, 1, 0"
#elif defined(BF16)
#define WARP_FORM "m16n8k16.row.col.f32.bf16.bf16.f32"
#define GROUP_FORM "m64n128k16.f32.bf16.bf16"
#define GROUP_SIGNS ", 1, 1, 0"
#elif defined(TF32)
#define WARP_FORM "m16n8k8.row.col.f32.tf32.tf32.f32"
#define GROUP_FORM "m64n128k8.f32.tf32.tf32"
#define GROUP_SIGNS ", 1, 1"
#elif defined(E4M3)
#define WARP_FORM "m16n8k32.row.col.f32.e4m3.e4m3.f32"
#define GROUP_FORM "m64n128k32.f32.e4m3.e4m3"
#define GROUP_SIGNS ", 1, 1"
#elif defined(HALF_SUMS)
#define GROUP_FORM "m64n256k16.f16.f16.f16"
#define GROUP_SIGNS ", 1, 1, 0"
#define COLUMNS 256
#elif defined(INT8)
#define WARP_FORM "m16n8k32.row.col.s32.s8.s8.s32"
#define GROUP_FORM "m64n128k32.s32.s8.s8"
#define GROUP_SIGNS ""
#endif

#ifndef COLUMNS
#define COLUMNS 128
#endif

#if defined(FP64)
typedef double Sum;
#elif defined(INT8) || defined(HALF_SUMS)
typedef int Sum;
#define KIND "+r"
#else
typedef float Sum;
#define KIND "+f"
#endif

// Sums with few bits stay exact, since each iteration takes back all that it has added but 1.
#if defined(HALF_SUMS)
// A register holds two of them.
int pairOf(float number)
{
    int pair;
    asm("cvt.rn.f16x2.f32 %0, %1, %1;" : "=r"(pair) : "f"(number));
    return pair;
}

uint totalOf(int pair)
{
    float low, high;
    asm("{.reg .f16 low, high; mov.b32 {low, high}, %2; cvt.f32.f16 %0, low; cvt.f32.f16 %1, high;}"
        : "=f"(low), "=f"(high)
        : "r"(pair));
    return (uint)low + (uint)high;
}

#define SUM_OF(number) pairOf(number)
#define TOTAL_OF(sum) totalOf(sum)
#define TAKE_BACK(sum) asm("sub.f16x2 %0, %0, %1;" : "+r"(sum) : "r"(pairOf(16 * STEPS - 1)))
#else
#define SUM_OF(number) (number)
#define TOTAL_OF(sum) (uint)(sum)
#ifdef E4M3
#define TAKE_BACK(sum) (sum) -= 32 * STEPS - 1
#else
#define TAKE_BACK(sum)
#endif
#endif

KERNEL_OF_GROUP void matrixPeak(__global uint* tally, int iterations, int ones)
{
    Sum sums[4 * CHAINS];
    EACH (i, 4 * CHAINS)
        sums[i] = SUM_OF((int)(get_global_id(0) % 4) + i);

#if SM_90A
    __local int b[COLUMNS * 16] __attribute__((aligned(1024)));
    for (int i = get_local_id(0); i < COLUMNS * 16; i += GROUP)
        b[i] = ones;
    WGMMA_PUBLISH();
    barrier(CLK_LOCAL_MEM_FENCE);
    const ulong tile = describeTile(LOCAL_ADDRESS(b), 64);
    WGMMA_HOLD(SUMS_128(KIND, sums));
#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        WGMMA_BEGIN();
        EACH (step, STEPS)
            asm volatile(WGMMA(GROUP_FORM, NUMBERS_128, "{%64, %64, %64, %64}, %65, 1" GROUP_SIGNS)
                         : SUMS_128(KIND, sums)
                         : "r"(ones), "l"(tile));
        WGMMA_COMMIT();
        WGMMA_WAIT(0);
        WGMMA_HOLD(SUMS_128(KIND, sums));
#if defined(HALF_SUMS) || defined(E4M3)
        EACH (sum, 4 * CHAINS)
            TAKE_BACK(sums[sum]);
        WGMMA_HOLD(SUMS_128(KIND, sums));
#endif
    }
#else
#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (product, STEPS * CHAINS) {
            Sum* d = sums + 4 * (product % CHAINS);
#ifdef FP64
            const double2 pair = ones;
            MMA_DOUBLES(d, pair, pair, pair);
#elif defined(HALF_SUMS)
            MMA_HALVES(d[0], d[1], ones);
            MMA_HALVES(d[2], d[3], ones);
#else
            MMA(WARP_FORM, KIND, d, ones, ones, ones, ones, ones, ones);
#endif
        }
        EACH (sum, 4 * CHAINS)
            TAKE_BACK(sums[sum]);
    }
#endif

    uint total = 0;
    EACH (i, 4 * CHAINS)
        total += TOTAL_OF(sums[i]);
    ADD_TO_TALLY(tally[get_global_id(0)], total);
}
