#include "common.cl"

KERNEL_OF_GROUP void copyVector(__global const vector* restrict x, __global vector* restrict y)
{
    x += FIRST_OF_RUN;
    y += FIRST_OF_RUN;
    EACH_OF_RUN (i)
        y[i * GROUP] = x[i * GROUP];
}
