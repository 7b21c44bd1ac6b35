// GEMM with mma.sync, on halves with a result in floats, or on doubles. Each warp makes WARP_M x WARP_N of C.
#include "matrixtiles.cl"

#define BLOCKS_M (WARP_M / 16)
#define BLOCKS_N (WARP_N / 8)

// Each multiplyPart() adds the product of four chunks of the warp's rows of A and B, which begin at these rows of a
// stage.
#if BITS == 64
typedef double Sum;
typedef double2 SumPair;
#define ELEMENTS_IN_CHUNK 2

typedef struct {
    double2 rows[2 * BLOCKS_M];
    double2 columns[BLOCKS_N];
} Part;

// The order within the depth does not matter as long as A and B agree, so a lane takes a whole chunk of each row.
__attribute__((always_inline)) Part loadPart(__local const uint4* stage, int rowOfA, int rowOfB, int part, int lane)
{
    const int chunk = lane % 4 * (CHUNKS / 4) + part;
    __local const uint4* a = stage + chunkAt(rowOfA + lane / 4, chunk);
    __local const uint4* b = stage + chunkAt(rowOfB + lane / 4, chunk);
    Part loaded;
    EACH (j, BLOCKS_N)
        loaded.columns[j] = as_double2(b[8 * j * CHUNKS]);
    EACH (i, 2 * BLOCKS_M)
        loaded.rows[i] = as_double2(a[8 * i * CHUNKS]);
    return loaded;
}

__attribute__((always_inline)) void addProduct(Sum sums[BLOCKS_M][BLOCKS_N][4], Part part)
{
    EACH (i, BLOCKS_M) {
        EACH (j, BLOCKS_N) {
            MMA_DOUBLES(sums[i][j], part.rows[2 * i], part.rows[2 * i + 1], part.columns[j]);
        }
    }
}

#define multiplyPart(sums, ...) addProduct(sums, loadPart(__VA_ARGS__))
#else
typedef float Sum;
typedef float2 SumPair;
#define ELEMENTS_IN_CHUNK 8

__attribute__((always_inline)) void multiplyPart(Sum sums[BLOCKS_M][BLOCKS_N][4], __local const uint4* stage,
                                                 int rowOfA, int rowOfB, int part, int lane)
{
    uint a[2][BLOCKS_M][4];
    uint b[2][2 * BLOCKS_N];
    EACH (k, 2) {
        const int chunk = 4 * part + 2 * k;
        __local const uint4* rows = stage + chunkAt(rowOfA + lane % 16, chunk + lane / 16);
        __local const uint4* columns = stage + chunkAt(rowOfB + lane % 8 + lane / 16 * 8, chunk + lane % 16 / 8);
        EACH (i, BLOCKS_M)
            LOAD_MATRICES(a[k][i], rows + 16 * i * CHUNKS);
#pragma unroll
        for (int j = 0; j < BLOCKS_N; j += 2)
            LOAD_MATRICES(b[k] + 2 * j, columns + 8 * j * CHUNKS);
    }
    EACH (k, 2) {
        EACH (i, BLOCKS_M) {
            EACH (j, BLOCKS_N)
                MMA("m16n8k16.row.col.f32.f16.f16.f32", "+f", sums[i][j], a[k][i][0], a[k][i][1], a[k][i][2],
                    a[k][i][3], b[k][2 * j], b[k][2 * j + 1]);
        }
    }
}
#endif

KERNEL_OF_GROUP void matrixGemm(__global const uint4* a, __global const uint4* b, __global SumPair* c, int n)
{
    DECLARE_STAGES(stages);
    const int2 origin = tileOrigin(n);
    const Copier copier = copierFor(a, b, n / ELEMENTS_IN_CHUNK, origin, stages);
    const int item = get_local_id(0);
    const int row = item / 32 / (TILE_N / WARP_N) * WARP_M;
    const int column = item / 32 % (TILE_N / WARP_N) * WARP_N;

    Sum sums[BLOCKS_M][BLOCKS_N][4] = {0};
    EACH (slice, STAGES - 1)
        fetchSlice(copier, slice, slice);
    int stage = 0;
#if LOAD_AHEAD
    // Each half of a slice is loaded while the one before is multiplied, so that the barrier leaves no unit idle.
    AWAIT_SLICES(STAGES - 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    fetchSlice(copier, STAGES - 1, STAGES - 1);
    Part first = loadPart(stages, row, TILE_M + column, 0, item % 32);
#pragma unroll 1
    for (int slice = 0; slice < copier.pitch / CHUNKS; ++slice) {
        const Part second = loadPart(stages + stage * STAGE_CHUNKS, row, TILE_M + column, 1, item % 32);
        addProduct(sums, first);
        const int usedUp = stage;
        stage = stage + 1 == STAGES ? 0 : stage + 1;
        AWAIT_SLICES(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        first = loadPart(stages + stage * STAGE_CHUNKS, row, TILE_M + column, 0, item % 32);
        addProduct(sums, second);
        fetchSlice(copier, slice + STAGES, usedUp);
    }
#else
#pragma unroll 1
    for (int slice = 0; slice < copier.pitch / CHUNKS; ++slice) {
        AWAIT_SLICES(STAGES - 2);
        barrier(CLK_LOCAL_MEM_FENCE);
        EACH (part, CHUNKS / 4) {
            if (part == CHUNKS / 4 - 1)
                fetchSlice(copier, slice + STAGES - 1, (stage == 0 ? STAGES : stage) - 1);
            multiplyPart(sums, stages + stage * STAGE_CHUNKS, row, TILE_M + column, part, item % 32);
        }
        stage = stage + 1 == STAGES ? 0 : stage + 1;
    }
#endif
    AWAIT_SLICES(0);

    c += ((origin.x + row + item % 32 / 4) * n + origin.y + column) / 2 + item % 4;
    EACH (i, BLOCKS_M) {
        EACH (j, BLOCKS_N) {
            c[16 * i * n / 2 + 4 * j] = (SumPair)(sums[i][j][0], sums[i][j][1]);
            c[(16 * i + 8) * n / 2 + 4 * j] = (SumPair)(sums[i][j][2], sums[i][j][3]);
        }
    }
}
