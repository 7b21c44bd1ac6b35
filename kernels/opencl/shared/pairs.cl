// CHAINS independent pairs of vectors. In each of an iteration's STEPS, one of a pair adds a multiple of the other to
// itself. RDNA 3 and 4 issue two of those at once, and an Arc needs the addend apart from the factors for its full
// rate.
//
// The factors are 2 and -2, which the compiler cannot know. With x + y = 1, four steps forwards take 4 from x, and four
// backwards give it back. An iteration takes 4 away, and all is exact in every precision, fused or not.
#include "common.cl"

#if BITS == 24
// AMD's compiler keeps this a 24-bit instruction only where all bits of its result are used, as an addend's are.
#define ADD_PRODUCT(sum, a, b) sum = mad24(a, (vector)(b), sum)
#elif BITS == 16
// Intel's compiler fuses halves only when asked.
#define ADD_PRODUCT(sum, a, b) sum = fma(a, (vector)(b), sum)
#else
#define ADD_PRODUCT(sum, a, b) sum += (a) * (b)
#endif

KERNEL_OF_GROUP void pairPeak(__global uint* tally, int iterations, int minusOne)
{
    // Made of bits, since a conversion would move them to vector registers, whose banks keep instructions from pairing.
    const SCALAR two = (SCALAR)as_float(minusOne & 0x40000000);
    const SCALAR minusTwo = (SCALAR)as_float((uint)minusOne << 30);
    const int start = get_global_id(0) % 4;
    vector x[CHAINS];
    vector y[CHAINS];
    EACH (c, CHAINS) {
        x[c] = -(vector)((SCALAR)(float)(start + c * WIDTH)) - LANE_NUMBERS;
        y[c] = (SCALAR)1 - x[c];
    }

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            const bool forwards = step < STEPS / 2 + 2;
            const SCALAR factor = step % 2 == 0 ? two : minusTwo;
            EACH (c, CHAINS) {
                if (forwards == (step % 2 == 0))
                    ADD_PRODUCT(x[c], y[c], factor);
                else
                    ADD_PRODUCT(y[c], x[c], factor);
            }
        }
    }

    float sum = 0;
    EACH (c, CHAINS)
        sum += SUM_LANES(float, y[c]);
    ADD_TO_TALLY(tally[get_global_id(0)], (int)sum);
}
