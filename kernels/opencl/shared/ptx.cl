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

// The same with sums that are halves, two to a register, and one register for all operands.
#define MMA_HALVES(d0, d1, operand)                                                                                    \
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0, %1}, {%2, %2, %2, %2}, {%2, %2}, {%0, %1};"   \
                 : "+r"(d0), "+r"(d1)                                                                                  \
                 : "r"(operand))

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

// Four warps add a product of 64 rows and 128, 192 or 256 columns to half as many sums, in the background. Its depth is
// 32 bytes. The other operands' numbers follow those of the sums.
#define SIXTEEN(kind, d, i) FOUR(kind, d, i), FOUR(kind, d, i + 4), FOUR(kind, d, i + 8), FOUR(kind, d, i + 12)
#define SUMS_128(kind, d) SIXTEEN(kind, d, 0), SIXTEEN(kind, d, 16), SIXTEEN(kind, d, 32), SIXTEEN(kind, d, 48)
#define SUMS_192(kind, d) SUMS_128(kind, d), SIXTEEN(kind, d, 64), SIXTEEN(kind, d, 80)
#define SUMS_256(kind, d) SUMS_192(kind, d), SIXTEEN(kind, d, 96), SIXTEEN(kind, d, 112)
#define TEN(t) "%" #t "0, %" #t "1, %" #t "2, %" #t "3, %" #t "4, %" #t "5, %" #t "6, %" #t "7, %" #t "8, %" #t "9, "
#define SIXTY TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5)
#define NUMBERS_128 SIXTY "%60, %61, %62, %63"
#define NUMBERS_192 SIXTY TEN(6) TEN(7) TEN(8) "%90, %91, %92, %93, %94, %95"
#define NUMBERS_256 SIXTY TEN(6) TEN(7) TEN(8) TEN(9) TEN(10) TEN(11) "%120, %121, %122, %123, %124, %125, %126, %127"
#define WGMMA(shapeAndTypes, sums, operands)                                                                           \
    FOR_SM_90A "wgmma.mma_async.sync.aligned." shapeAndTypes " {" sums "}, " operands ";"
#define WGMMA_BEGIN() asm volatile(FOR_SM_90A "wgmma.fence.sync.aligned;" ::: "memory")
#define WGMMA_COMMIT() asm volatile(FOR_SM_90A "wgmma.commit_group.sync.aligned;" ::: "memory")
#define WGMMA_WAIT(pending) asm volatile(FOR_SM_90A "wgmma.wait_group.sync.aligned %0;" ::"n"(pending) : "memory")
// Keeps the compiler from touching the sums on the wrong side of those.
#define WGMMA_HOLD(...) asm volatile("" : __VA_ARGS__::"memory")
// Lets wgmma see what this work-item has stored in local memory.
#define WGMMA_PUBLISH() asm volatile("fence.proxy.async.shared::cta;" ::: "memory")

// Tells wgmma of a tile in local memory whose rows are 64 or 128 bytes long, and swizzled.
ulong describeTile(uint address, uint rowBytes)
{
    const ulong swizzle = rowBytes == 128 ? 1 : 2;
    return (address & 0x3FFFF) / 16 | 1 << 16 | (ulong)(8 * rowBytes / 16) << 32 | swizzle << 62;
}
