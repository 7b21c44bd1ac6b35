// Each work-group sums a strip of the image, STRIP pixels wide and ROWS high.
#include "common.cl"

#define COLUMNS (GROUP / ROWS)

__constant sampler_t exactPixels = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

KERNEL_OF_GROUP void readImage(__global uint* tally, __read_only image2d_t image, int stripsAcross)
{
    __local uint shared[GROUP];
    const int strip = get_group_id(0);
    const int item = get_local_id(0);
    const int x = strip % stripsAcross * STRIP + item % COLUMNS;
    const int y = strip / stripsAcross * ROWS + item / COLUMNS;
    uint4 sums = 0;
    for (int i = 0; i < STRIP; i += COLUMNS)
        sums += read_imageui(image, exactPixels, (int2)(x + i, y));

    uint sum = SUM_4(uint, sums);
    SUM_OVER_GROUP(sum, shared);
    if (item == 0)
        ADD_TO_TALLY(tally[strip], sum);
}
