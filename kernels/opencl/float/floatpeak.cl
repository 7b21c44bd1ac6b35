// CHAINS independent vectors, each taken through STEPS multiply-adds an iteration.
//
// `a` is -1, which the compiler cannot know. So two steps move a value up or down by 2, an iteration moves it up by 4,
// and all is exact in every precision, whether or not the multiply and the add are fused.
#include "common.cl"

// Halves go two to a register. If all registers share one factor, it need not be read again for each.
#define ZERO_ONE_8 0, 1, 0, 1, 0, 1, 0, 1
#define ZERO_ONE_16 ZERO_ONE_8, ZERO_ONE_8
#if SHARED_FACTOR
#define LANES_OF_FACTOR ((vector)(PASTE(ZERO_ONE_, WIDTH)))
#else
#define LANES_OF_FACTOR LANE_NUMBERS
#endif

KERNEL_OF_GROUP void floatPeak(__global uint* tally, int iterations, int minusOne)
{
    vector a = (vector)((SCALAR)(float)minusOne);
#if BITS == 16
    // Adds nothing, but hides that the lanes are equal: one of NVIDIA's two units for halves cannot broadcast.
    a += LANES_OF_FACTOR * (SCALAR)(float)(minusOne + 1);
#endif
    const int start = get_global_id(0) % 4;
    vector x[CHAINS];
    EACH (c, CHAINS)
        x[c] = (vector)((SCALAR)(float)(start + c * WIDTH)) + LANE_NUMBERS;

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            const bool rising = step < STEPS / 2 + 2;
            EACH (c, CHAINS) {
                if (rising == (step % 2 == 0))
                    x[c] = x[c] * a + a;
                else
                    x[c] = x[c] * a - a;
            }
        }
    }

    float sum = 0;
    EACH (c, CHAINS)
        sum += SUM_LANES(float, x[c]);
    ADD_TO_TALLY(tally[get_global_id(0)], (int)sum);
}
