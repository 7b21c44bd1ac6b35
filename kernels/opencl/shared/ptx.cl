// NVIDIA's matrix instructions, as inline PTX. In all of them, lane 4 g + t of a warp holds columns 2 t and 2 t + 1 of
// rows g and g + 8 of each 16 x 8 block of the result.

// OpenCL's compiler cannot target sm_90a, which wgmma and large local memory need. So such lines go through it as
// comments. The host takes this mark off them in the program's binary, which is PTX, sets the target, and builds that.
#define FOR_SM_90A "//sm_90a "

#define LOCAL_ADDRESS(pointer) ((uint)(size_t)(pointer))
#define FOUR(kind, d, i) kind((d)[i]), kind((d)[i + 1]), kind((d)[i + 2]), kind((d)[i + 3])

// One warp adds a 16 x 8 product to d[4]. Its depth is 32 bytes.
#define MMA(shapeAndTypes, kind, d, a0, a1, a2, a3, b0, b1)                                                            \
    asm volatile("mma.sync.aligned." shapeAndTypes " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"  \
                 : FOUR(kind, d, 0)                                                                                    \
                 : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1))

// Loads four 8 x 8 matrices of halves into d[4]. Each lane points to one row.
#define LOAD_MATRICES(d, row)                                                                                          \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"                                    \
                 : FOUR("=r", d, 0)                                                                                    \
                 : "r"(LOCAL_ADDRESS(row))                                                                             \
                 : "memory")

// MMA for doubles, with a depth of 8. Before compute capability 9.0 that takes four instructions.
#if WIDE_DOUBLES
#define MMA_DOUBLES(d, upper, lower, b)                                                                                \
    asm volatile("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "     \
                 "{%0, %1, %2, %3};"                                                                                   \
                 : FOUR("+d", d, 0)                                                                                    \
                 : "d"(upper.x), "d"(lower.x), "d"(upper.y), "d"(lower.y), "d"(b.x), "d"(b.y))
#else
#define MMA_8X8X4(d0, d1, a, b)                                                                                        \
    asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"                     \
                 : "+d"(d0), "+d"(d1)                                                                                  \
                 : "d"(a), "d"(b))
#define MMA_DOUBLES(d, upper, lower, b)                                                                                \
    MMA_8X8X4(d[0], d[1], upper.x, b.x);                                                                               \
    MMA_8X8X4(d[2], d[3], lower.x, b.x);                                                                               \
    MMA_8X8X4(d[0], d[1], upper.y, b.y);                                                                               \
    MMA_8X8X4(d[2], d[3], lower.y, b.y)
#endif

// Four warps add a 64 x 128 product to d[64], in the background. Its depth is 32 bytes. The operands count from %64.
#define SIXTEEN(kind, d, i) FOUR(kind, d, i), FOUR(kind, d, i + 4), FOUR(kind, d, i + 8), FOUR(kind, d, i + 12)
#define SIXTY_FOUR(kind, d) SIXTEEN(kind, d, 0), SIXTEEN(kind, d, 16), SIXTEEN(kind, d, 32), SIXTEEN(kind, d, 48)
#define WGMMA(shapeAndTypes, operands)                                                                                 \
    FOR_SM_90A                                                                                                         \
    "wgmma.mma_async.sync.aligned." shapeAndTypes " {"                                                                 \
    "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, "        \
    "%23, %24, %25, %26, %27, %28, %29, %30, %31, %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, "        \
    "%44, %45, %46, %47, %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"               \
    "}, " operands ";"
#define WGMMA_BEGIN() asm volatile(FOR_SM_90A "wgmma.fence.sync.aligned;" ::: "memory")
#define WGMMA_COMMIT() asm volatile(FOR_SM_90A "wgmma.commit_group.sync.aligned;" ::: "memory")
#define WGMMA_WAIT(pending) asm volatile(FOR_SM_90A "wgmma.wait_group.sync.aligned %0;" ::"n"(pending) : "memory")
// Keeps the compiler from touching d on the wrong side of those.
#define WGMMA_HOLD(kind, d) asm volatile("" : SIXTY_FOUR(kind, d)::"memory")
// Lets wgmma see what this work-item has stored in local memory.
#define WGMMA_PUBLISH() asm volatile("fence.proxy.async.shared::cta;" ::: "memory")

// Tells wgmma of a tile in local memory whose rows are 64 or 128 bytes long, and swizzled.
ulong describeTile(uint address, uint rowBytes)
{
    const ulong swizzle = rowBytes == 128 ? 1 : 2;
    return (address & 0x3FFFF) / 16 | 1 << 16 | (ulong)(8 * rowBytes / 16) << 32 | swizzle << 62;
}
