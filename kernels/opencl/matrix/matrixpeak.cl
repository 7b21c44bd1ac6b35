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
#elif defined(INT8)
#define WARP_FORM "m16n8k32.row.col.s32.s8.s8.s32"
#define GROUP_FORM "m64n128k32.s32.s8.s8"
#define GROUP_SIGNS ""
#endif

#if defined(FP64)
typedef double Sum;
#elif defined(INT8)
typedef int Sum;
#define KIND "+r"
#else
typedef float Sum;
#define KIND "+f"
#endif

KERNEL_OF_GROUP void matrixPeak(__global uint* tally, int iterations, int ones)
{
    Sum sums[4 * CHAINS];
    EACH (i, 4 * CHAINS)
        sums[i] = (int)(get_global_id(0) % 4) + i;

#if SM_90A
    __local int b[128 * 16] __attribute__((aligned(1024)));
    for (int i = get_local_id(0); i < 128 * 16; i += GROUP)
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
    }
#else
#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (product, STEPS * CHAINS) {
            Sum* d = sums + 4 * (product % CHAINS);
#ifdef FP64
            const double2 pair = ones;
            MMA_DOUBLES(d, pair, pair, pair);
#else
            MMA(WARP_FORM, KIND, d, ones, ones, ones, ones, ones, ones);
#endif
        }
    }
#endif

    uint total = 0;
    EACH (i, 4 * CHAINS)
        total += (uint)sums[i];
    ADD_TO_TALLY(tally[get_global_id(0)], total);
}
