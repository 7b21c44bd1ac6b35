// How the GEMMs on matrix units bring their operands into local memory. C = A B', where the rows of both A and B run
// along the depth. A work-group makes TILE_M x TILE_N of C. Each of its STAGES holds those rows of A and then of B,
// to a depth of CHUNKS times 16 bytes.
#include "common.cl"
#include "ptx.cl"

#define STAGE_CHUNKS ((TILE_M + TILE_N) * CHUNKS)
#define ROWS_AT_ONCE (GROUP / CHUNKS)

#if SM_90A
#define DECLARE_STAGES(name)                                                                                           \
    uint address;                                                                                                      \
    asm volatile(FOR_SM_90A ".shared .align 1024 .b8 tileStages[%1]; mov.u32 %0, tileStages;"                          \
                 : "=r"(address)                                                                                       \
                 : "n"(16 * STAGES * STAGE_CHUNKS));                                                                   \
    __local uint4* const name = (__local uint4*)(size_t)address
#else
// Left to the compiler, rows would straddle the banks' lines, which costs up to half of the speed.
#define DECLARE_STAGES(name) __local uint4 name[STAGES * STAGE_CHUNKS] __attribute__((aligned(128)))
#endif

// Chunks swap places within their row, so that a column of them is spread over all banks.
int chunkAt(int row, int chunk)
{
    return row * CHUNKS + (chunk ^ (row * CHUNKS / 8 % CHUNKS));
}

// The first row and column of this group's tile. Groups that run together make a block of C rather than a strip, and so
// share more of A and B in the cache.
int2 tileOrigin(int n)
{
    int band = min(TILE_N == 192 ? 3072 : 2048, n) / TILE_M;
    while (n / TILE_M % band != 0)
        --band;
    const int group = get_group_id(0);
    const int columns = n / TILE_N;
    return (int2)((group / (band * columns) * band + group % band) * TILE_M, group / band % columns * TILE_N);
}

// This work-item's share of the copying.
typedef struct {
    __global const uint4* a;
    __global const uint4* b;
    int pitch;
    uint target;
} Copier;

Copier copierFor(__global const uint4* a, __global const uint4* b, int pitch, int2 origin, __local uint4* stages)
{
    const int row = (int)get_local_id(0) / CHUNKS;
    const int chunk = (int)get_local_id(0) % CHUNKS;
    const Copier copier = {a + (origin.x + row) * pitch + chunk, b + (origin.y + row) * pitch + chunk, pitch,
                           LOCAL_ADDRESS(stages + chunkAt(row, chunk))};
    return copier;
}

// Starts to copy the slice of this number into a stage. Past the end it copies the last one again, which nothing reads:
// that is cheaper than a branch.
void fetchSlice(Copier copier, int slice, int stage)
{
    const int depth = min(slice, copier.pitch / CHUNKS - 1) * CHUNKS;
#pragma unroll
    for (int row = 0; row < TILE_M + TILE_N; row += ROWS_AT_ONCE) {
        __global const uint4* source =
            row < TILE_M ? copier.a + row * copier.pitch : copier.b + (row - TILE_M) * copier.pitch;
        const uint target = copier.target + 16 * (stage * STAGE_CHUNKS + row * CHUNKS);
        asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(target), "l"(source + depth)
                     : "memory");
    }
    asm volatile("cp.async.commit_group;" ::: "memory");
}

#define AWAIT_SLICES(pending) asm volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory")
