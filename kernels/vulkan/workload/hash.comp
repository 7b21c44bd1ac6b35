#version 450
#extension GL_GOOGLE_include_directive : require
// PBKDF2 with HMAC-SHA-256: each invocation derives a key of 32 bytes from a password of 16 and a salt of 4. All words
// are big-endian.
#include "common.glsl"

BUFFER(0, readonly, uvec4, passwords);
BUFFER(1, writeonly, uint, keys);
layout(push_constant) uniform Numbers { uint salt; uint iterations; };

const uint initialState[8] = {0x6A09E667u, 0xBB67AE85u, 0x3C6EF372u, 0xA54FF53Au,
                              0x510E527Fu, 0x9B05688Cu, 0x1F83D9ABu, 0x5BE0CD19u};
const uint roundConstants[64] = {
    0x428A2F98u, 0x71374491u, 0xB5C0FBCFu, 0xE9B5DBA5u, 0x3956C25Bu, 0x59F111F1u, 0x923F82A4u, 0xAB1C5ED5u,
    0xD807AA98u, 0x12835B01u, 0x243185BEu, 0x550C7DC3u, 0x72BE5D74u, 0x80DEB1FEu, 0x9BDC06A7u, 0xC19BF174u,
    0xE49B69C1u, 0xEFBE4786u, 0x0FC19DC6u, 0x240CA1CCu, 0x2DE92C6Fu, 0x4A7484AAu, 0x5CB0A9DCu, 0x76F988DAu,
    0x983E5152u, 0xA831C66Du, 0xB00327C8u, 0xBF597FC7u, 0xC6E00BF3u, 0xD5A79147u, 0x06CA6351u, 0x14292967u,
    0x27B70A85u, 0x2E1B2138u, 0x4D2C6DFCu, 0x53380D13u, 0x650A7354u, 0x766A0ABBu, 0x81C2C92Eu, 0x92722C85u,
    0xA2BFE8A1u, 0xA81A664Bu, 0xC24B8B70u, 0xC76C51A3u, 0xD192E819u, 0xD6990624u, 0xF40E3585u, 0x106AA070u,
    0x19A4C116u, 0x1E376C08u, 0x2748774Cu, 0x34B0BCB5u, 0x391C0CB3u, 0x4ED8AA4Au, 0x5B9CCA4Fu, 0x682E6FF3u,
    0x748F82EEu, 0x78A5636Fu, 0x84C87814u, 0x8CC70208u, 0x90BEFFFAu, 0xA4506CEBu, 0xBEF9A3F7u, 0xC67178F2u};

#define RIGHT(x, bits) (x >> bits | x << 32 - bits)

// The state after one more block.
uint[8] compressed(const uint state[8], uint block[16])
{
    uint a = state[0], b = state[1], c = state[2], d = state[3];
    uint e = state[4], f = state[5], g = state[6], h = state[7];
    EACH (i, 64) {
        if (i >= 16) {
            const uint early = block[(i + 1) % 16];
            const uint late = block[(i + 14) % 16];
            block[i % 16] += (RIGHT(early, 7) ^ RIGHT(early, 18) ^ early >> 3) + block[(i + 9) % 16]
                             + (RIGHT(late, 17) ^ RIGHT(late, 19) ^ late >> 10);
        }
        const uint first =
            h + (RIGHT(e, 6) ^ RIGHT(e, 11) ^ RIGHT(e, 25)) + (g ^ e & (f ^ g)) + roundConstants[i] + block[i % 16];
        const uint second = (RIGHT(a, 2) ^ RIGHT(a, 13) ^ RIGHT(a, 22)) + (a & b | c & (a | b));
        h = g, g = f, f = e, e = d + first;
        d = c, c = b, b = a, a = first + second;
    }
    return uint[8](state[0] + a, state[1] + b, state[2] + c, state[3] + d, state[4] + e, state[5] + f, state[6] + g,
                   state[7] + h);
}

// The state after the block that HMAC makes of the password and a pad.
uint[8] afterPassword(const uint pad)
{
    const uvec4 password = passwords[globalIndex];
    uint block[16];
    EACH (i, 16)
        block[i] = (i < 4 ? password[i % 4] : 0) ^ pad;
    return compressed(initialState, block);
}

// The hash of that block and a message of so many words.
uint[8] finishedHash(const uint message[8], const uint words, const uint start[8])
{
    uint block[16];
    EACH (i, 15)
        block[i] = i < words ? message[i % 8] : i == words ? 0x80000000u : 0;
    block[15] = 512 + 32 * words;
    return compressed(start, block);
}

void main()
{
    const uint inner[8] = afterPassword(0x36363636u);
    const uint outer[8] = afterPassword(0x5C5C5C5Cu);
    uint message[8] = {salt, 1, 0, 0, 0, 0, 0, 0};
    uint key[8] = {0, 0, 0, 0, 0, 0, 0, 0};
    for (uint iteration = 0; iteration < iterations; ++iteration) {
        message = finishedHash(finishedHash(message, iteration == 0 ? 2 : 8, inner), 8, outer);
        EACH (i, 8)
            key[i] ^= message[i];
    }
    EACH (i, 8)
        keys[8 * globalIndex + i] = key[i];
}
