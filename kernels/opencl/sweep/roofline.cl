// Reads each float, takes it through four multiply-adds a round, and writes it: one operation a byte for each round.
// `a` is -1, which the compiler cannot know, so a round adds exactly 4.
#include "common.cl"

KERNEL_OF_GROUP void roofline(__global const vector* source, __global vector* target, int rounds, float a)
{
    const size_t first = get_group_id(0) * GROUP * CHAINS + get_local_id(0);
    vector x[CHAINS];
    EACH (c, CHAINS)
        x[c] = source[first + c * GROUP];
#pragma unroll 4
    for (int i = 0; i < rounds; ++i) {
        EACH (step, 4) {
            EACH (c, CHAINS)
                x[c] = step % 2 == 0 ? x[c] * a + a : x[c] * a - a;
        }
    }
    EACH (c, CHAINS)
        target[first + c * GROUP] = x[c];
}
