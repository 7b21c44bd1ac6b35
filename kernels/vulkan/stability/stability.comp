#version 450
#extension GL_GOOGLE_include_directive : require
// Writes a piece of memory with words that depend on their address and on the round, or checks them. See
// core/runner/problems/stability, whose words.h has the same function and whose findings.h reads the findings.
#include "common.glsl"

layout(constant_id = 1) const uint RUN = 1;

BUFFER(0, , uvec4, vectors);
BUFFER(1, , uint, findings);
layout(push_constant) uniform Numbers { uint task; uint piece; uint groups; };

uvec4 wordsAt(uvec4 indexes, uint key)
{
    const uvec4 spread = (indexes + key) * 0x9E3779B1u;
    return (spread ^ spread >> 16) * 0x85EBCA6Bu;
}

void main()
{
    const uint key = wordsAt(uvec4(piece), task / 2 << 12).x;
    const uvec4 lanes = uvec4(0, 1, 2, 3);
    if (task % 2 == 0) {
        for (uint turn = 0; turn < RUN; ++turn) {
            const uint i = groupIndex * GROUP * RUN + localIndex + turn * GROUP;
            vectors[i] = wordsAt(4 * i + lanes, key);
        }
    } else {
        // Backwards, so that another invocation checks a word than wrote it.
        const uint first = (groups - 1 - groupIndex) * GROUP * RUN + GROUP - 1 - localIndex;
        uint wrong = 0;
        uint place = 0;
        uvec4 example = uvec4(0);
        for (uint turn = 0; turn < RUN; ++turn) {
            const uint i = first + turn * GROUP;
            const uvec4 found = vectors[i];
            [[flatten]] if (found != wordsAt(4 * i + lanes, key)) {
                ++wrong;
                place = i;
                example = found;
            }
        }
        if (wrong > 0) {
            atomicAdd(findings[1], wrong);
            const uint slot = atomicAdd(findings[2], 1);
            if (slot < 8) {
                findings[4 + 6 * slot] = piece;
                findings[5 + 6 * slot] = place;
                EACH (lane, 4)
                    findings[6 + 6 * slot + lane] = example[lane];
            }
        }
    }
    if (localIndex == 0)
        atomicAdd(findings[0], 1);
}
