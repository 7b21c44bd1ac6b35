// Sums eight built-in functions, at their full precision, over a row of points.
#include "common.cl"

KERNEL_OF_GROUP void mathFunctions(__global const float* starts, __global float* sums, int points, float step)
{
    float x = starts[get_global_id(0)];
    float sum = 0;
    for (int i = 0; i < points; ++i) {
        sum += sin(x) + cos(3 * x) + exp(-x) + log(x) + pow(x, 0.3f) + atan2(x, 2.0f) + tanh(x / 4) + sqrt(x);
        x += step;
    }
    sums[get_global_id(0)] = sum;
}
