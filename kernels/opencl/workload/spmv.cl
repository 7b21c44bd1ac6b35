// A sparse matrix in compressed rows times a vector, a row to each work-item. Spans and columns count from the start of
// their block of ROWS rows and ENTRIES entries, and columns wrap around.
#include "common.cl"

KERNEL_OF_GROUP void spmv(__global const float* values, __global const uint* columns, __global const uint2* spans,
                          __global const float* x, __global float* y, uint columnMask)
{
    const uint row = get_global_id(0);
    const uint block = row / ROWS;
    const uint2 span = spans[row] + block * ENTRIES;
    float sum = 0;
    for (uint i = span.x; i < span.y; ++i)
        sum += values[i] * x[(block * ROWS + columns[i]) & columnMask];
    y[row] = sum;
}
