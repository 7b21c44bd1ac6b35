#version 450
#extension GL_GOOGLE_include_directive : require
// Rows of 4-bit weights times TOKENS rows of 8-bit activations, as a language model reads a prompt. Both come in blocks
// of 32. A block of weights is four words of nibbles and a scale; a weight is its nibble less 8. A block of activations
// is eight words of bytes, a scale, and their scaled sum. A work-group makes 64 x 64 results. No loop is marked for
// unrolling, as none is in such programs.
#include "common.glsl"

layout(constant_id = 1) const uint TOKENS = 64;
const uint TILE = 64;
const uint STAGE = 2; // Blocks at a time.
const uint OWN_ROWS = TILE * 16 / GROUP;

BUFFER(0, readonly, uint, weights);
BUFFER(1, readonly, uint, tokens);
BUFFER(2, writeonly, float, results);
layout(push_constant) uniform Numbers { uint blocks; };

// One more word spreads a column over the banks.
shared uint weightTile[TILE][9 * STAGE + 1];
shared uint tokenTile[TILE][10 * STAGE + 1];

int dotOfBytes(const uint a, const uint b)
{
    const ivec4 toTop = ivec4(24, 16, 8, 0);
    const ivec4 products = (ivec4(a) << toTop >> 24) * (ivec4(b) << toTop >> 24);
    return products.x + products.y + products.z + products.w;
}

void main()
{
    const uint item = localIndex;
    const uint firstRow = groupIndex / (TOKENS / TILE) * TILE;
    const uint firstToken = groupIndex % (TOKENS / TILE) * TILE;
    float sums[OWN_ROWS][4];
    for (uint i = 0; i < OWN_ROWS; ++i) {
        for (uint j = 0; j < 4; ++j)
            sums[i][j] = 0;
    }

    for (uint first = 0; first < blocks; first += STAGE) {
        for (uint at = item; at < TILE * STAGE * 5; at += GROUP) {
            const uint row = at / (STAGE * 5);
            const uint place = at % (STAGE * 5) / 5 * 9 + at % 5;
            const uint word = weights[((firstRow + row) * blocks + first) * 5 + at % (STAGE * 5)];
            if (at % 5 < 4)
                weightTile[row][place] = word & 0x0F0F0F0Fu;
            weightTile[row][place + 4] = at % 5 < 4 ? word >> 4 & 0x0F0F0F0Fu : word;
        }
        for (uint at = item; at < TILE * STAGE * 10; at += GROUP) {
            const uint token = at / (STAGE * 10);
            tokenTile[token][at % (STAGE * 10)] =
                tokens[((firstToken + token) * blocks + first) * 10 + at % (STAGE * 10)];
        }
        barrier();

        for (uint block = 0; block < STAGE; ++block) {
            for (uint i = 0; i < OWN_ROWS; ++i) {
                const uint row = item / 16 + i * (GROUP / 16);
                for (uint j = 0; j < 4; ++j) {
                    const uint token = item % 16 + 16 * j;
                    int products = 0;
                    for (uint word = 0; word < 8; ++word)
                        products += dotOfBytes(weightTile[row][9 * block + word], tokenTile[token][10 * block + word]);
                    const float scale = uintBitsToFloat(tokenTile[token][10 * block + 8]);
                    const float sum = uintBitsToFloat(tokenTile[token][10 * block + 9]);
                    sums[i][j] += uintBitsToFloat(weightTile[row][9 * block + 8]) * (scale * products - 8 * sum);
                }
            }
        }
        barrier();
    }

    for (uint i = 0; i < OWN_ROWS; ++i) {
        for (uint j = 0; j < 4; ++j)
            results[(firstRow + item / 16 + i * (GROUP / 16)) * TOKENS + firstToken + item % 16 + 16 * j] = sums[i][j];
    }
}
