// A layer of a neural network whose weights stay in registers: CHAINS times eight bfloat16, widened once, times a
// vector of inputs. OpenCL has no such type, so programs keep its bits in shorts. The inputs go from 1 to 2 and back,
// so that they have to be widened at every step.
#define SCALAR ushort
#include "common.cl"

#define WIDEN(bits) as_float((uint)(bits) << 16)
#if WIDTH == 1
#define MULTIPLY_ADD(x, a, b) ((uint)(x) * (a) + (b)) // Promoted to int, it could overflow.
#else
#define MULTIPLY_ADD(x, a, b) ((x) * (a) + (b))
#endif

KERNEL_OF_GROUP void bfloatWeights(__global uint* tally, int iterations, int minusOne)
{
    const vector a = (vector)((ushort)minusOne);
    const vector oneAndTwo = (vector)((ushort)(0x7F81 + minusOne));
    union {
        vector whole;
        ushort lanes[WIDTH];
    } inputs;
    EACH (lane, WIDTH)
        inputs.lanes[lane] = (get_global_id(0) + lane) % 2 == 0 ? 0x3F80 : 0x4000;
    float8 weights[CHAINS];
    float8 sums[CHAINS];
    EACH (w, CHAINS) {
        const float8 numbers = (float8)(LANES_8) + (float)(int)(get_global_id(0) % 4 + 1 + 8 * w);
        weights[w] = as_float8(as_uint8(numbers) >> 16 << 16);
        sums[w] = 0;
    }

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            EACH (lane, WIDTH) {
                const float input = WIDEN(inputs.lanes[lane]);
                EACH (w, CHAINS)
                    sums[w] += weights[(w + step * WIDTH + lane) % CHAINS] * input;
            }
            inputs.whole = MULTIPLY_ADD(inputs.whole, a, oneAndTwo);
        }
    }

    uint sum = 0;
    EACH (w, CHAINS)
        sum += SUM_8(uint, sums[w]);
    ADD_TO_TALLY(tally[get_global_id(0)], sum);
}
