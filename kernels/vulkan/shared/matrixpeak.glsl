// Matrices of ones, which the compiler cannot know, are multiplied and added to CHAINS sums.

#include "common.glsl"
#include "matrix.glsl"
#include "peak.glsl"

layout(constant_id = 3) const bool LOADED = false;
// For sums with few bits: each iteration takes back all that it has added but 1.
layout(constant_id = 4) const bool TAKES_BACK = false;

shared SUM totals[GROUP / SUBGROUP * M * N];
shared uint ones[256];

void main()
{
    MatrixA a = MatrixA(ELEMENT(SUM(operand)));
    MatrixB b = MatrixB(ELEMENT(SUM(operand)));
    // NVK keeps equal elements in one register, and copies that before every product.
    if (LOADED) {
        for (uint i = localIndex; i < ones.length(); i += GROUP)
            ones[i] = WORD_OF_ONES * uint(operand);
        barrier();
        coopMatLoad(a, ones, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
        coopMatLoad(b, ones, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
    }
    MatrixC sums[CHAINS];
    EACH (c, CHAINS)
        sums[c] = MatrixC(SUM(c));

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS)
            EACH (c, CHAINS)
                sums[c] = coopMatMulAdd(a, b, sums[c]);
        if (TAKES_BACK) {
            EACH (c, CHAINS)
                sums[c] = sums[c] - MatrixC(SUM(STEPS * K - 1));
        }
    }

    EACH (c, CHAINS - 1)
        sums[0] = sums[0] + sums[c + 1];
    // Which invocation holds which element is the driver's secret.
    coopMatStore(sums[0], totals, gl_SubgroupID * M * N, N, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    uint sum = 0;
    for (uint i = localIndex; i < totals.length(); i += GROUP)
        sum += uint(totals[i]);
    ADD_TO_TALLY(tally[globalIndex], sum);
}
