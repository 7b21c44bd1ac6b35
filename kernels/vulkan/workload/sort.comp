#version 450
#extension GL_GOOGLE_include_directive : require
// Each work-group sorts LENGTH keys in shared memory, four bits at a time from the lowest. An invocation counts the
// digits of its own run of keys; a prefix sum over all counts then tells it where each key goes.
#include "common.glsl"

layout(constant_id = 1) const uint LENGTH = 1;
const uint RUN = LENGTH / GROUP;
const uint DIGITS = 16;

BUFFER(0, readonly, uint, keys);
BUFFER(1, writeonly, uint, sorted);

shared uint sides[2][LENGTH];
shared uint places[DIGITS * GROUP]; // By digit, then by invocation.
shared uint running[GROUP];

uint counterOf(uint key, uint pass)
{
    return (key >> 4 * pass) % DIGITS * GROUP + localIndex;
}

void main()
{
    const uint item = localIndex;
    for (uint i = item; i < LENGTH; i += GROUP)
        sides[0][i] = keys[groupIndex * LENGTH + i];
    barrier();

    for (uint pass = 0; pass < 8; ++pass) {
        for (uint digit = 0; digit < DIGITS; ++digit)
            places[digit * GROUP + item] = 0;
        for (uint i = 0; i < RUN; ++i)
            ++places[counterOf(sides[pass % 2][item * RUN + i], pass)];
        barrier();

        uint total = 0;
        for (uint i = 0; i < DIGITS; ++i)
            total += places[item * DIGITS + i];
        running[item] = total;
        for (uint distance = 1; distance < GROUP; distance *= 2) {
            barrier();
            const uint earlier = item >= distance ? running[item - distance] : 0;
            barrier();
            running[item] += earlier;
        }
        uint place = running[item] - total;
        for (uint i = 0; i < DIGITS; ++i) {
            const uint count = places[item * DIGITS + i];
            places[item * DIGITS + i] = place;
            place += count;
        }
        barrier();

        for (uint i = 0; i < RUN; ++i) {
            const uint key = sides[pass % 2][item * RUN + i];
            sides[(pass + 1) % 2][places[counterOf(key, pass)]++] = key;
        }
        barrier();
    }

    for (uint i = item; i < LENGTH; i += GROUP)
        sorted[groupIndex * LENGTH + i] = sides[0][i];
}
