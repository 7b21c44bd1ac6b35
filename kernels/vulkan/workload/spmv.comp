#version 450
#extension GL_GOOGLE_include_directive : require
// A sparse matrix in compressed rows times a vector, a row to each invocation. Spans and columns count from the start
// of their block of ROWS rows and ENTRIES entries, and columns wrap around.
#include "common.glsl"

layout(constant_id = 1) const uint ROWS = 1;
layout(constant_id = 2) const uint ENTRIES = 1;

struct Entry {
    float value;
    uint column;
};

BUFFER(0, readonly, Entry, entries);
BUFFER(1, readonly, uvec2, spans);
BUFFER(2, readonly, float, x);
BUFFER(3, writeonly, float, y);
layout(push_constant) uniform Numbers { uint columnMask; };

void main()
{
    const uint block = globalIndex / ROWS;
    const uvec2 span = spans[globalIndex] + block * ENTRIES;
    float sum = 0;
    for (uint i = span.x; i < span.y; ++i)
        sum += entries[i].value * x[(block * ROWS + entries[i].column) & columnMask];
    y[globalIndex] = sum;
}
