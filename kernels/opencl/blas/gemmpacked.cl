// GEMM for CPUs, on square matrices that are stored column by column. Both operands are first packed into panels, so
// that a work-item, which keeps ITEM_M x ITEM_N of C in registers, reads two runs of memory from start to end.
#include "common.cl"

#define ITEM_A (ITEM_M / WIDTH)

// A work-item packs a square of BLOCK x BLOCK, which stays in the cache whichever way it is stored.
void packBlock(__global const SCALAR* restrict from, __global SCALAR* restrict to, int n, int acrossStep, int kStep,
               int panelWidth)
{
    const int firstAcross = get_global_id(0) * BLOCK;
    const int firstK = get_global_id(1) * BLOCK;
    for (int k = firstK; k < firstK + BLOCK; ++k) {
        for (int panel = firstAcross; panel < firstAcross + BLOCK; panel += panelWidth) {
            for (int i = 0; i < panelWidth; ++i)
                to[panel * n + k * panelWidth + i] = from[(panel + i) * acrossStep + k * kStep];
        }
    }
}

__kernel void packA(__global const SCALAR* restrict from, __global SCALAR* restrict to, int n, int alongK)
{
    if (alongK)
        packBlock(from, to, n, n, 1, ITEM_M);
    else
        packBlock(from, to, n, 1, n, ITEM_M);
}

__kernel void packB(__global const SCALAR* restrict from, __global SCALAR* restrict to, int n, int alongK)
{
    if (alongK)
        packBlock(from, to, n, n, 1, ITEM_N);
    else
        packBlock(from, to, n, 1, n, ITEM_N);
}

// Neighbouring work-items share the panel of A, which is the larger.
KERNEL_OF_GROUP void gemm(__global const vector* restrict a, __global const SCALAR* restrict b,
                          __global vector* restrict c, int n)
{
    a += get_global_id(1) * ITEM_A * n;
    b += get_global_id(0) * ITEM_N * n;
    vector sums[ITEM_N][ITEM_A];
    EACH (j, ITEM_N)
        EACH (i, ITEM_A)
            sums[j][i] = 0;

    for (int k = 0; k < n; k += 4) {
        EACH (step, 4) {
            EACH (j, ITEM_N)
                EACH (i, ITEM_A)
                    sums[j][i] += a[i] * b[j];
            a += ITEM_A;
            b += ITEM_N;
        }
    }

    const int stride = n / WIDTH;
    c += get_global_id(0) * ITEM_N * stride + get_global_id(1) * ITEM_A;
    EACH (j, ITEM_N)
        EACH (i, ITEM_A)
            c[j * stride + i] = sums[j][i];
}
