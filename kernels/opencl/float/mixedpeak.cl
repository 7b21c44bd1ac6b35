// The inner loop of a mixed-precision matrix product: eight halves times eight halves, added to 64 floats. The halves
// change sign at every step, so that they have to be widened every time.
#include "common.cl"

// Lane by lane, because a driver that does not advertise halves has no convert_float8 for them.
#define WIDEN(h)                                                                                                       \
    (float8)((float)h.s0, (float)h.s1, (float)h.s2, (float)h.s3, (float)h.s4, (float)h.s5, (float)h.s6, (float)h.s7)

KERNEL_OF_GROUP void mixedPeak(__global uint* tally, int iterations, int minusOne)
{
    const half8 a = (half8)((half)(float)minusOne);
    half8 u = (half8)((half)(float)(int)(get_global_id(0) % 4 + 1)) + LANE_NUMBERS;
    half8 v = LANE_NUMBERS - a;
    float8 sums[8];
    EACH (row, 8)
        sums[row] = 0;

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            const float8 wideU = WIDEN(u);
            const float8 wideV = WIDEN(v);
            sums[0] += wideU * wideV.s0;
            sums[1] += wideU * wideV.s1;
            sums[2] += wideU * wideV.s2;
            sums[3] += wideU * wideV.s3;
            sums[4] += wideU * wideV.s4;
            sums[5] += wideU * wideV.s5;
            sums[6] += wideU * wideV.s6;
            sums[7] += wideU * wideV.s7;
            u *= a;
            v *= a;
        }
    }

    float sum = 0;
    EACH (row, 8)
        sum += SUM_LANES(float, sums[row]);
    ADD_TO_TALLY(tally[get_global_id(0)], (int)sum);
}
