// Shared by most kernels. SCALAR and WIDTH, where they are defined, make the type `vector`.

#if defined(BITS) && BITS == 64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#elif defined(BITS) && BITS == 16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)
#define KERNEL_OF_GROUP __kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
// A loop that is unrolled, so that the arrays which it indexes can live in registers.
#define EACH(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

#ifdef WIDTH
#if WIDTH == 1
typedef SCALAR vector;
#else
typedef PASTE(SCALAR, WIDTH) vector;
#endif

// The lanes' numbers, from 0.
#define LANES_1 0
#define LANES_2 0, 1
#define LANES_4 0, 1, 2, 3
#define LANES_8 0, 1, 2, 3, 4, 5, 6, 7
#define LANES_16 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define LANE_NUMBERS ((vector)(PASTE(LANES_, WIDTH)))

// The sum of a vector's lanes, each cast to T first.
#define SUM_1(T, v) ((T)(v))
#define SUM_2(T, v) (SUM_1(T, (v).lo) + SUM_1(T, (v).hi))
#define SUM_4(T, v) (SUM_2(T, (v).lo) + SUM_2(T, (v).hi))
#define SUM_8(T, v) (SUM_4(T, (v).lo) + SUM_4(T, (v).hi))
#define SUM_16(T, v) (SUM_8(T, (v).lo) + SUM_8(T, (v).hi))
#define SUM_LANES(T, v) PASTE(SUM_, WIDTH)(T, v)
#endif

// Every launch adds an odd number to the tally, so that one left out always shows.
#define ADD_TO_TALLY(word, result) ((word) += 2 * (uint)(result) + 1)

#ifdef GROUP
// Leaves the sum of the work-group's values in work-item 0's `value`. `shared` is local memory for GROUP of them.
#if GROUP == 1
#define SUM_OVER_GROUP(value, shared)
#else
#define SUM_OVER_GROUP(value, shared)                                                                                  \
    do {                                                                                                               \
        const int self = get_local_id(0);                                                                              \
        (shared)[self] = (value);                                                                                      \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                                  \
        if (self < 16) {                                                                                               \
            for (int other = 16; other < GROUP; other += 16)                                                           \
                (value) += (shared)[self + other];                                                                     \
            (shared)[self] = (value);                                                                                  \
        }                                                                                                              \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                                  \
        if (self == 0) {                                                                                               \
            for (int other = 1; other < 16; ++other)                                                                   \
                (value) += (shared)[other];                                                                            \
        }                                                                                                              \
    } while (0)
#endif

// Streaming kernels give each work-group GROUP * RUN vectors in a row, and its work-items take turns within them: wide
// groups make coalesced accesses, and a group of one makes sequential ones.
#define FIRST_OF_RUN (get_group_id(0) * (size_t)(GROUP * RUN) + get_local_id(0))
// Goes through the run as STREAMS parts side by side, since a CPU core prefetches more from several places than from
// one.
#define EACH_OF_RUN(i)                                                                                                 \
    for (int turn = 0; turn < RUN / STREAMS; ++turn)                                                                   \
    _Pragma("unroll") for (int part = 0, i = turn; part < STREAMS; ++part, i += RUN / STREAMS)
#endif
