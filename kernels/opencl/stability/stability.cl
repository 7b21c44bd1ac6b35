// Writes a piece of memory with words that depend on their address and on the round, or checks them. See
// core/runner/problems/stability, whose words.h has the same function and whose findings.h reads the findings.
#include "common.cl"

uint4 wordsAt(uint4 indexes, uint key)
{
    const uint4 spread = (indexes + key) * 0x9E3779B1U;
    return (spread ^ spread >> 16) * 0x85EBCA6BU;
}

KERNEL_OF_GROUP void stability(__global uint4* vectors, volatile __global uint* findings, uint task, uint piece,
                               uint groups)
{
    const uint key = wordsAt((uint4)(piece), task / 2 << 12).x;
    const uint4 lanes = (uint4)(0, 1, 2, 3);
    if (task % 2 == 0) {
        for (uint turn = 0; turn < RUN; ++turn) {
            const uint i = (uint)FIRST_OF_RUN + turn * GROUP;
            vectors[i] = wordsAt(4 * i + lanes, key);
        }
    } else {
        // Backwards, so that another work-item checks a word than wrote it.
        const uint first = (groups - 1 - (uint)get_group_id(0)) * (GROUP * RUN) + GROUP - 1 - (uint)get_local_id(0);
        uint wrong = 0;
        uint place = 0;
        uint4 example = 0;
        for (uint turn = 0; turn < RUN; ++turn) {
            const uint i = first + turn * GROUP;
            const uint4 found = vectors[i];
            const uint4 difference = found ^ wordsAt(4 * i + lanes, key);
            if (difference.x | difference.y | difference.z | difference.w) {
                ++wrong;
                place = i;
                example = found;
            }
        }
        if (wrong > 0) {
            atomic_add(&findings[1], wrong);
            const uint slot = atomic_inc(&findings[2]);
            if (slot < 8) {
                volatile __global uint* words = &findings[4 + 6 * slot];
                words[0] = piece, words[1] = place;
                words[2] = example.x, words[3] = example.y, words[4] = example.z, words[5] = example.w;
            }
        }
    }
    if (get_local_id(0) == 0)
        atomic_inc(&findings[0]);
}
