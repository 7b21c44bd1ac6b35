#version 450
#extension GL_GOOGLE_include_directive : require
// Each work-group makes one transform of POINTS complex numbers in shared memory, by Stockham's radix-2 method, which
// goes back and forth between two arrays and leaves the results in order.
#include "common.glsl"

layout(constant_id = 1) const uint POINTS = 2;

BUFFER(0, readonly, vec2, signals);
BUFFER(1, writeonly, vec2, spectra);
BUFFER(2, readonly, vec2, twiddles);

shared vec2 sides[2][POINTS];

void main()
{
    const uint first = groupIndex * POINTS;
    for (uint i = localIndex; i < POINTS; i += GROUP)
        sides[0][i] = signals[first + i];
    barrier();

    uint side = 0;
    for (uint span = 1; span < POINTS; span *= 2) {
        for (uint i = localIndex; i < POINTS / 2; i += GROUP) {
            const uint k = i & (span - 1);
            const vec2 w = twiddles[k * (POINTS / 2 / span)];
            const vec2 even = sides[side][i];
            const vec2 odd = sides[side][i + POINTS / 2];
            const vec2 turned = vec2(odd.x * w.x - odd.y * w.y, odd.x * w.y + odd.y * w.x);
            sides[side ^ 1u][2 * i - k] = even + turned;
            sides[side ^ 1u][2 * i - k + span] = even - turned;
        }
        side ^= 1u;
        barrier();
    }

    for (uint i = localIndex; i < POINTS; i += GROUP)
        spectra[first + i] = sides[side][i];
}
