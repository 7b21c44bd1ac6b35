// Each work-group leaves a partial sum, and one work-group adds those up and puts the total after them.
#include "common.cl"

KERNEL_OF_GROUP void dotParts(__global const vector* restrict x, __global const vector* restrict y,
                              __global SCALAR* restrict parts)
{
    __local SCALAR shared[GROUP];
    x += FIRST_OF_RUN;
    y += FIRST_OF_RUN;
    vector sums = 0;
    EACH_OF_RUN (i)
        sums += x[i * GROUP] * y[i * GROUP];

    SCALAR sum = SUM_LANES(SCALAR, sums);
    SUM_OVER_GROUP(sum, shared);
    if (get_local_id(0) == 0)
        parts[get_group_id(0)] = sum;
}

KERNEL_OF_GROUP void dotTotal(__global SCALAR* parts, int count)
{
    __local SCALAR shared[GROUP];
    SCALAR sum = 0;
#pragma unroll 16
    for (int i = get_local_id(0); i < count; i += GROUP)
        sum += parts[i];
    SUM_OVER_GROUP(sum, shared);
    if (get_local_id(0) == 0)
        parts[count] = sum;
}
