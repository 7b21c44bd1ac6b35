// Draws the upper half of the Mandelbrot set, COLUMNS x ROWS pixels, frame after frame.
#include "common.cl"

KERNEL_OF_GROUP void mandelbrot(__global uchar* pixels, float left, float step, int limit)
{
    const uint i = get_global_id(0);
    const float2 c = (float2)(left + step * (i % COLUMNS), step * (i / COLUMNS % ROWS));
    float2 z = 0;
    int n;
    for (n = 0; n < limit; ++n) {
        z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
        if (z.x * z.x + z.y * z.y > 4)
            break;
    }
    pixels[i] = n;
}
