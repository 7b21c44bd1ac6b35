// GEMM with wgmma, on halves with a result in floats. Each four warps make BLOCKS blocks of 64 x TILE_N of C, one below
// the other, straight from local memory, while AHEAD slices are on their way.
#include "matrixtiles.cl"

#define BLOCKS (TILE_M / 64 / (GROUP / 128))
#define SUMS(d) PASTE(SUMS_, TILE_N)("+f", d)
#define FORM_128 "m64n128k16.f32.f16.f16"
#define FORM_192 "m64n192k16.f32.f16.f16"
#define FORM_256 "m64n256k16.f32.f16.f16"
#define TILES_128 "%64, %65"
#define TILES_192 "%96, %97"
#define TILES_256 "%128, %129"

KERNEL_OF_GROUP void matrixGemm(__global const uint4* a, __global const uint4* b, __global float2* c, int n)
{
    DECLARE_STAGES(stages);
    const int2 origin = tileOrigin(n);
    const Copier copier = copierFor(a, b, n / 8, origin, stages);
    const int item = get_local_id(0);
    const int firstRow = item / 128 * 64 * BLOCKS;
    const ulong tileOfA = describeTile(LOCAL_ADDRESS(stages + firstRow * CHUNKS), 16 * CHUNKS);
    const ulong tileOfB = describeTile(LOCAL_ADDRESS(stages + TILE_M * CHUNKS), 16 * CHUNKS);

    float sums[BLOCKS][TILE_N / 2] = {0};
    EACH (slice, AHEAD)
        fetchSlice(copier, slice, slice);
    EACH (i, BLOCKS)
        WGMMA_HOLD(SUMS(sums[i]));
#pragma unroll 1
    for (int slice = 0; slice < copier.pitch / CHUNKS; ++slice) {
        AWAIT_SLICES(AHEAD - 1);
        WGMMA_PUBLISH();
        barrier(CLK_LOCAL_MEM_FENCE);
        WGMMA_BEGIN();
#pragma unroll
        for (int chunk = 0; chunk < CHUNKS; chunk += 2) {
            // A description's address counts in chunks.
            const int offset = slice % STAGES * STAGE_CHUNKS + chunk;
            EACH (i, BLOCKS)
                asm volatile(
                    WGMMA(PASTE(FORM_, TILE_N), PASTE(NUMBERS_, TILE_N), PASTE(TILES_, TILE_N) ", 1, 1, 1, 0, 0")
                    : SUMS(sums[i])
                    : "l"(tileOfA + offset + 64 * i * CHUNKS), "l"(tileOfB + offset));
        }
        WGMMA_COMMIT();
        fetchSlice(copier, slice + AHEAD, (slice + AHEAD) % STAGES);
        WGMMA_WAIT(STAGES - AHEAD - 1);
    }
    WGMMA_WAIT(0);
    AWAIT_SLICES(0);

    c += ((origin.x + firstRow + item % 128 / 32 * 16 + item % 32 / 4) * n + origin.y) / 2 + item % 4;
    EACH (i, BLOCKS) {
        WGMMA_HOLD(SUMS(sums[i]));
        EACH (j, TILE_N / 8) {
            c[64 * i * n / 2 + 4 * j] = (float2)(sums[i][4 * j], sums[i][4 * j + 1]);
            c[(64 * i + 8) * n / 2 + 4 * j] = (float2)(sums[i][4 * j + 2], sums[i][4 * j + 3]);
        }
    }
}
