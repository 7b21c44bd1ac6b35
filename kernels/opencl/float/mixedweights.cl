// A layer of a neural network whose weights stay in registers: CHAINS times eight halves, widened once, times two
// inputs. The inputs, 1 and 2, swap at every step, so that they have to be widened every time.
#include "common.cl"

KERNEL_OF_GROUP void mixedWeights(__global uint* tally, int iterations, int minusOne)
{
    const half2 a = (half2)((half)(float)minusOne);
    const half2 three = (half2)((half)(float)(2 - minusOne));
    half2 inputs = (half2)((half)(float)(int)(get_global_id(0) % 2 + 1));
    inputs.y = three.y - inputs.y;
    float weights[8 * CHAINS];
    float2 sums[8 * CHAINS];
    EACH (w, 8 * CHAINS) {
        weights[w] = (half)(float)(int)(get_global_id(0) % 4 + 1 + w);
        sums[w] = 0;
    }

#pragma unroll 1
    for (int i = 0; i < iterations; ++i) {
        EACH (step, STEPS) {
            EACH (w, 8 * CHAINS)
                sums[w].x += weights[w] * (float)inputs.x;
            EACH (w, 8 * CHAINS)
                sums[w].y += weights[w] * (float)inputs.y;
            inputs = inputs * a + three;
        }
    }

    uint sum = 0;
    EACH (w, 8 * CHAINS)
        sum += (uint)sums[w].x + (uint)sums[w].y;
    ADD_TO_TALLY(tally[get_global_id(0)], sum);
}
