// PBKDF2 with HMAC-SHA-256: each work-item derives a key of 32 bytes from a password of 16 and a salt of 4. All words
// are big-endian.
#include "common.cl"

__constant uint initialState[8] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                   0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};
__constant uint roundConstants[64] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2};

#define RIGHT(x, bits) rotate(x, 32U - bits)

// Hashes one block into the state, and uses the block up.
void compress(uint state[8], uint block[16])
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
            h + (RIGHT(e, 6) ^ RIGHT(e, 11) ^ RIGHT(e, 25)) + bitselect(g, f, e) + roundConstants[i] + block[i % 16];
        const uint second = (RIGHT(a, 2) ^ RIGHT(a, 13) ^ RIGHT(a, 22)) + bitselect(a, b, a ^ c);
        h = g, g = f, f = e, e = d + first;
        d = c, c = b, b = a, a = first + second;
    }
    state[0] += a, state[1] += b, state[2] += c, state[3] += d;
    state[4] += e, state[5] += f, state[6] += g, state[7] += h;
}

// The state after the block that HMAC makes of the password and a pad.
void absorbPassword(uint state[8], __global const uint* password, uint pad)
{
    uint block[16];
    EACH (i, 16)
        block[i] = (i < 4 ? password[i] : 0) ^ pad;
    EACH (i, 8)
        state[i] = initialState[i];
    compress(state, block);
}

// Replaces a message of so many words by the hash of that block and the message.
void finishHash(uint message[8], int words, const uint start[8])
{
    uint block[16];
    EACH (i, 15)
        block[i] = i < words ? message[i % 8] : i == words ? 0x80000000 : 0;
    block[15] = 512 + 32 * words;
    EACH (i, 8)
        message[i] = start[i];
    compress(message, block);
}

KERNEL_OF_GROUP void pbkdf2(__global const uint* passwords, __global uint* keys, uint salt, int iterations)
{
    uint inner[8], outer[8];
    absorbPassword(inner, passwords + 4 * get_global_id(0), 0x36363636);
    absorbPassword(outer, passwords + 4 * get_global_id(0), 0x5C5C5C5C);

    uint message[8] = {salt, 1};
    uint key[8] = {0};
    for (int iteration = 0; iteration < iterations; ++iteration) {
        finishHash(message, iteration == 0 ? 2 : 8, inner);
        finishHash(message, 8, outer);
        EACH (i, 8)
            key[i] ^= message[i];
    }
    EACH (i, 8)
        keys[8 * get_global_id(0) + i] = key[i];
}
