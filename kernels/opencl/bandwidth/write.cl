// Writes words that look random, so that no hardware can compress them, and that repeat after PERIOD.
#include "common.cl"

KERNEL_OF_GROUP void writeMemory(__global vector* data, uint seed)
{
    const size_t first = FIRST_OF_RUN;
    EACH_OF_RUN (i) {
        const uint phase = ((uint)first + i * GROUP) % (PERIOD / WIDTH);
        const vector word = (phase * WIDTH + seed) * 0x9E3779B1 + LANE_NUMBERS * 0x9E3779B1;
        data[first + i * GROUP] = word ^ word >> 15;
    }
}
