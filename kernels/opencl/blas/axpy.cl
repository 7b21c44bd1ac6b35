#include "common.cl"

KERNEL_OF_GROUP void axpy(SCALAR alpha, __global const vector* restrict x, __global vector* restrict y)
{
    x += FIRST_OF_RUN;
    y += FIRST_OF_RUN;
    EACH_OF_RUN (i)
        y[i * GROUP] += alpha * x[i * GROUP];
}
