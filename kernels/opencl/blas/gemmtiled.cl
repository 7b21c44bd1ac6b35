// GEMM for GPUs, on square matrices that are stored column by column. The main kernel computes C = A B', where both
// operands are contiguous across k; an operand that is stored the other way is transposed first.
#include "common.cl"

#define BLOCK 32

KERNEL_OF_GROUP void transpose(__global const SCALAR* restrict from, __global SCALAR* restrict to, int n)
{
    __local SCALAR block[BLOCK][BLOCK + 1]; // The padding spreads a column over the banks.
    const int x = get_local_id(0) % BLOCK;
    const int across = get_group_id(0) * BLOCK;
    const int down = get_group_id(1) * BLOCK;
#pragma unroll
    for (int step = 0; step < BLOCK; step += GROUP / BLOCK) {
        const int y = step + get_local_id(0) / BLOCK;
        block[y][x] = from[(down + y) * n + across + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int step = 0; step < BLOCK; step += GROUP / BLOCK) {
        const int y = step + get_local_id(0) / BLOCK;
        to[(across + y) * n + down + x] = block[x][y];
    }
}

// A work-group computes TILE_M x TILE_N of C, DEPTH values of k at a time, and a work-item ITEM_M x ITEM_N of that.
// The same in vectors:
#define TILE_A (TILE_M / WIDTH)
#define TILE_B (TILE_N / WIDTH)
#define ITEM_A (ITEM_M / WIDTH)
#define ITEM_B (ITEM_N / WIDTH)
// How many vectors each work-item brings from global to local memory:
#define FETCH_A (DEPTH * TILE_A / GROUP)
#define FETCH_B (DEPTH * TILE_B / GROUP)

// FETCH starts to bring the next tiles. PUBLISH turns to the other side, on which they are then there for all.
#ifdef ASYNC_COPY
// Newer NVIDIA cards copy to local memory in the background, which leaves more registers.
#define COPY(to, from)                                                                                                 \
    __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"((uint)(size_t)(to)), "l"(from) : "memory")

#define FETCH()                                                                                                        \
    EACH (i, FETCH_A)                                                                                                  \
        COPY(&tileA[side ^ 1][item + i * GROUP], a + i * (GROUP / TILE_A) * stride);                                   \
    EACH (i, FETCH_B)                                                                                                  \
        COPY(&tileB[side ^ 1][item + i * GROUP], b + i * (GROUP / TILE_B) * stride);

#define PUBLISH()                                                                                                      \
    side ^= 1;                                                                                                         \
    __asm__ volatile("cp.async.wait_all;" ::: "memory");                                                               \
    barrier(CLK_LOCAL_MEM_FENCE)
#else
#define FETCH()                                                                                                        \
    EACH (i, FETCH_A)                                                                                                  \
        nextA[i] = a[i * (GROUP / TILE_A) * stride];                                                                   \
    EACH (i, FETCH_B)                                                                                                  \
        nextB[i] = b[i * (GROUP / TILE_B) * stride];

#define PUBLISH()                                                                                                      \
    side ^= 1;                                                                                                         \
    EACH (i, FETCH_A)                                                                                                  \
        tileA[side][item + i * GROUP] = nextA[i];                                                                      \
    EACH (i, FETCH_B)                                                                                                  \
        tileB[side][item + i * GROUP] = nextB[i];                                                                      \
    barrier(CLK_LOCAL_MEM_FENCE)
#endif

#define LOAD(k, part)                                                                                                  \
    EACH (i, ITEM_A)                                                                                                   \
        unpack(tileA[side][(k)*TILE_A + row + 8 * i], &partA[part][i * WIDTH]);                                        \
    EACH (i, ITEM_B)                                                                                                   \
        unpack(tileB[side][(k)*TILE_B + column + 4 * i], &partB[part][i * WIDTH]);

// Rows are walked back and forth, so that each multiply-add shares an operand with the one before. That saves reading
// a register, which is what limits the rate.
#define MULTIPLY(part)                                                                                                 \
    EACH (i, ITEM_M)                                                                                                   \
        EACH (step, ITEM_N) {                                                                                          \
            const int j = i % 2 == 0 ? step : ITEM_N - 1 - step;                                                       \
            sums[j][i] += partA[part][i] * partB[part][j];                                                             \
        }

void unpack(vector from, SCALAR* to)
{
    to[0] = from.s0;
    to[1] = from.s1;
#if WIDTH == 4
    to[2] = from.s2;
    to[3] = from.s3;
#endif
}

KERNEL_OF_GROUP void gemm(__global const vector* restrict a, __global const vector* restrict b,
                          volatile __global SCALAR* c, int n)
{
    // Everything is there twice, so that the next values are on their way while these are multiplied. Not all
    // drivers align local arrays with the banks.
    __local vector tileA[2][DEPTH * TILE_A] __attribute__((aligned(128)));
    __local vector tileB[2][DEPTH * TILE_B] __attribute__((aligned(128)));
    vector nextA[FETCH_A];
    vector nextB[FETCH_B];
    SCALAR partA[2][ITEM_M];
    SCALAR partB[2][ITEM_N];

    // 32 neighbours cover 8 x 4 vectors in a zigzag, in which local memory serves pairs of them with one read.
    const uint item = get_local_id(0);
    const uint bundlesDown = TILE_M / (8 * ITEM_M);
    const uint row = item / 32 % bundlesDown * 8 * ITEM_A + item / 2 % 8;
    const uint column = item / 32 / bundlesDown * 4 * ITEM_B + item % 32 / 16 * 2 + item % 2;

    const int stride = n / WIDTH;
    a += item / TILE_A * stride + get_group_id(0) * TILE_A + item % TILE_A;
    b += item / TILE_B * stride + get_group_id(1) * TILE_B + item % TILE_B;

    SCALAR sums[ITEM_N][ITEM_M];
    EACH (j, ITEM_N)
        EACH (i, ITEM_M)
            sums[j][i] = 0;

    int side = 1;
    FETCH();
    PUBLISH();
    LOAD(0, 0);
#pragma unroll 1
    for (int left = n - DEPTH; left >= 0; left -= DEPTH) {
        a += DEPTH * stride;
        b += DEPTH * stride;
        // The branch also keeps compilers from moving these slow loads down to where they are used.
        if (left > 0) {
            FETCH();
        }
#ifdef PLAIN_UNROLL
        // Nothing is loaded ahead, which leaves registers: an Arc has only 128.
#pragma unroll PLAIN_UNROLL
        for (int k = 0; k < DEPTH; ++k) {
            LOAD(k, 0);
            MULTIPLY(0);
        }
        PUBLISH();
#else
        EACH (k, DEPTH) {
            if (k == DEPTH - 1) {
                PUBLISH();
            }
            LOAD((k + 1) % DEPTH, (k + 1) % 2);
            MULTIPLY(k % 2);
        }
#endif
    }

    // C is volatile so that it is stored number by number. Vectors would tie the sums to registers whose banks clash
    // with those of the operands.
    c += (get_group_id(1) * TILE_N + column * WIDTH) * n + get_group_id(0) * TILE_M + row * WIDTH;
    EACH (j, ITEM_N)
        EACH (i, ITEM_M)
            c[(j / WIDTH * 4 * WIDTH + j % WIDTH) * n + i / WIDTH * 8 * WIDTH + i % WIDTH] = sums[j][i];
}
