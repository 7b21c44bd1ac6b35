// Matrices of ones, which the compiler cannot know, are multiplied and added to CHAINS sums.

#include "common.glsl"
#include "matrix.glsl"
#include "peak.glsl"

shared SUM totals[GROUP / SUBGROUP * M * N];

void main()
{
    const MatrixA a = MatrixA(ELEMENT(SUM(operand)));
    const MatrixB b = MatrixB(ELEMENT(SUM(operand)));
    MatrixC sums[CHAINS];
    EACH (c, CHAINS)
        sums[c] = MatrixC(SUM(c));

    [[dont_unroll]] for (uint i = 0; i < iterations; ++i) {
        EACH (step, STEPS)
            EACH (c, CHAINS)
                sums[c] = coopMatMulAdd(a, b, sums[c]);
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
