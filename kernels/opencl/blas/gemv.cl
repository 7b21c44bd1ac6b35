// y = A x and y = A' x, for a matrix that is stored column by column. `height` is a column's length in vectors.
#include "common.cl"

#if TRANSPOSED

// A work-group takes the dot products of COLUMNS columns with x.
KERNEL_OF_GROUP void gemvT(__global const vector* restrict a, __global const vector* restrict x,
                           __global SCALAR* restrict y, int height)
{
    __local SCALAR shared[COLUMNS][GROUP];
    a += get_group_id(0) * COLUMNS * height;
    vector sums[COLUMNS];
    EACH (c, COLUMNS)
        sums[c] = 0;

#pragma unroll 4
    for (int i = get_local_id(0); i < height; i += GROUP) {
        EACH (c, COLUMNS)
            sums[c] += a[c * height + i] * x[i];
    }

    EACH (c, COLUMNS) {
        SCALAR sum = SUM_LANES(SCALAR, sums[c]);
        SUM_OVER_GROUP(sum, shared[c]);
        if (get_local_id(0) == 0)
            y[get_group_id(0) * COLUMNS + c] = sum;
    }
}

#else

// The columns are cut into slices, to have enough work-items. Each takes RUN vectors of every column in its slice.
KERNEL_OF_GROUP void gemvSlices(__global const vector* restrict a, __global const SCALAR* restrict x,
                                __global vector* restrict slices, int height, int sliceColumns)
{
    const size_t slice = get_global_id(1);
    a += slice * sliceColumns * height + FIRST_OF_RUN;
    x += slice * sliceColumns;
    vector sums[RUN];
    for (int i = 0; i < RUN; ++i)
        sums[i] = 0;

    for (int column = 0; column < sliceColumns; column += 8) {
        for (int i = 0; i < RUN; ++i) {
            EACH (c, 8)
                sums[i] += a[c * height + i * GROUP] * x[column + c];
        }
        a += 8 * height;
    }

    for (int i = 0; i < RUN; ++i)
        slices[slice * height + FIRST_OF_RUN + i * GROUP] = sums[i];
}

__kernel void gemvTotal(__global const SCALAR* restrict slices, __global SCALAR* restrict y, int rows, int count)
{
    SCALAR sum = 0;
#pragma unroll 16
    for (int slice = 0; slice < count; ++slice)
        sum += slices[slice * rows + get_global_id(0)];
    y[get_global_id(0)] = sum;
}

#endif
