// Rows of 4-bit weights times TOKENS rows of 8-bit activations, as a language model reads a prompt. Both come in blocks
// of 32. A block of weights is four words of nibbles and a scale; a weight is its nibble less 8. A block of activations
// is eight words of bytes, a scale, and their scaled sum. A work-group makes 64 x 64 results. No loop is marked for
// unrolling, as none is in such programs.
#include "common.cl"

#define TILE 64
#define STAGE 2 // Blocks at a time.
#define OWN_ROWS (TILE * 16 / GROUP)

int dotOfBytes(uint a, uint b)
{
    const int4 products = convert_int4(as_char4(a)) * convert_int4(as_char4(b));
    return products.x + products.y + products.z + products.w;
}

KERNEL_OF_GROUP void prefill(__global const uint* weights, __global const uint* tokens, __global float* results,
                             int blocks)
{
    // One more word spreads a column over the banks.
    __local uint weightTile[TILE][9 * STAGE + 1];
    __local uint tokenTile[TILE][10 * STAGE + 1];
    const int item = get_local_id(0);
    const int firstRow = get_group_id(0) / (TOKENS / TILE) * TILE;
    const int firstToken = get_group_id(0) % (TOKENS / TILE) * TILE;
    float sums[OWN_ROWS][4];
    for (int i = 0; i < OWN_ROWS; ++i) {
        for (int j = 0; j < 4; ++j)
            sums[i][j] = 0;
    }

    for (int first = 0; first < blocks; first += STAGE) {
        for (int at = item; at < TILE * STAGE * 5; at += GROUP) {
            const int row = at / (STAGE * 5);
            const int place = at % (STAGE * 5) / 5 * 9 + at % 5;
            const uint word = weights[((firstRow + row) * blocks + first) * 5 + at % (STAGE * 5)];
            if (at % 5 < 4)
                weightTile[row][place] = word & 0x0F0F0F0Fu;
            weightTile[row][place + 4] = at % 5 < 4 ? word >> 4 & 0x0F0F0F0Fu : word;
        }
        for (int at = item; at < TILE * STAGE * 10; at += GROUP) {
            const int token = at / (STAGE * 10);
            tokenTile[token][at % (STAGE * 10)] =
                tokens[((firstToken + token) * blocks + first) * 10 + at % (STAGE * 10)];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int block = 0; block < STAGE; ++block) {
            for (int i = 0; i < OWN_ROWS; ++i) {
                const int row = item / 16 + i * (GROUP / 16);
                for (int j = 0; j < 4; ++j) {
                    const int token = item % 16 + 16 * j;
                    int products = 0;
                    for (int word = 0; word < 8; ++word)
                        products += dotOfBytes(weightTile[row][9 * block + word], tokenTile[token][10 * block + word]);
                    const float scale = as_float(tokenTile[token][10 * block + 8]);
                    const float sum = as_float(tokenTile[token][10 * block + 9]);
                    sums[i][j] += as_float(weightTile[row][9 * block + 8]) * (scale * products - 8 * sum);
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (int i = 0; i < OWN_ROWS; ++i) {
        for (int j = 0; j < 4; ++j)
            results[(firstRow + item / 16 + i * (GROUP / 16)) * TOKENS + firstToken + item % 16 + 16 * j] = sums[i][j];
    }
}
