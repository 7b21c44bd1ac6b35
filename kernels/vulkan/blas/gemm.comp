#version 450
#extension GL_GOOGLE_include_directive : require
// C = A B' on square matrices that are stored column by column, so that both operands are contiguous across k.
// Built for BITS=32|64 AS_WORDS=0|1
#include "real.glsl"

// A work-group computes TILE_M x TILE_N of C, DEPTH values of k at a time, and an invocation ITEM_M x ITEM_N of that.
layout(constant_id = 1) const uint TILE_M = 32;
layout(constant_id = 2) const uint TILE_N = 32;
layout(constant_id = 3) const uint DEPTH = 8;
layout(constant_id = 4) const uint ITEM_M = 4;
layout(constant_id = 5) const uint ITEM_N = 8;
// For cards with few registers: an invocation holds one k at a time.
layout(constant_id = 6) const bool LEAN = false;
layout(constant_id = 7) const bool BY_COLUMNS = false;
// The same in vectors:
const uint TILE_A = TILE_M / WIDTH;
const uint TILE_B = TILE_N / WIDTH;
const uint ITEM_A = ITEM_M / WIDTH;
const uint ITEM_B = ITEM_N / WIDTH;
// How many vectors each invocation brings to shared memory:
const uint FETCH_A = DEPTH * TILE_A / GROUP;
const uint FETCH_B = DEPTH * TILE_B / GROUP;

// NVIDIA's compiler moves a vector of doubles in two halves, but one of words in one piece.
#if AS_WORDS && BITS == 64
#define Moved uvec4
vector unpacked(const Moved words) { return vector(packDouble2x32(words.xy), packDouble2x32(words.zw)); }
#else
#define Moved vector
#define unpacked(moved) (moved)
#endif

BUFFER(0, readonly, Moved, a);
BUFFER(1, readonly, Moved, b);
BUFFER(2, writeonly, SCALAR, c);
layout(push_constant) uniform Numbers { uint n; };

// Everything is there twice, so that the next values are on their way while these are multiplied.
shared Moved tileA[2 * DEPTH * TILE_A];
shared Moved tileB[2 * DEPTH * TILE_B];
Moved nextA[FETCH_A];
Moved nextB[FETCH_B];
vector partA[2 * ITEM_A];
vector partB[2 * ITEM_B];
SCALAR sums[ITEM_N * ITEM_M];
uint side, row, column, fromA, fromB;

void fetch()
{
    const uint stride = n / WIDTH;
    EACH (i, FETCH_A)
        nextA[i] = a[fromA + i * (GROUP / TILE_A) * stride];
    EACH (i, FETCH_B)
        nextB[i] = b[fromB + i * (GROUP / TILE_B) * stride];
    fromA += DEPTH * stride;
    fromB += DEPTH * stride;
}

// Turns to the other side, on which the fetched tiles are then there for all.
void publish()
{
    side ^= 1u;
    EACH (i, FETCH_A)
        tileA[side * DEPTH * TILE_A + localIndex + i * GROUP] = nextA[i];
    EACH (i, FETCH_B)
        tileB[side * DEPTH * TILE_B + localIndex + i * GROUP] = nextB[i];
    barrier();
}

void load(const uint k, const uint slot)
{
    EACH (i, ITEM_A)
        partA[slot * ITEM_A + i] = unpacked(tileA[(side * DEPTH + k) * TILE_A + row + 8 * i]);
    EACH (i, ITEM_B)
        partB[slot * ITEM_B + i] = unpacked(tileB[(side * DEPTH + k) * TILE_B + column + 4 * i]);
}

// Rows or columns are walked back and forth, so that each multiply-add shares an operand with the one before. That saves
// reading a register, which is what limits the rate.
void multiply(const uint slot)
{
    const uint along = BY_COLUMNS ? ITEM_M : ITEM_N;
    EACH (line, ITEM_M * ITEM_N / along) {
        EACH (step, along) {
            const uint place = line % 2 == 0 ? step : along - 1 - step;
            const uint i = BY_COLUMNS ? place : line;
            const uint j = BY_COLUMNS ? line : place;
            sums[j * ITEM_M + i] = fma(partA[slot * ITEM_A + i / WIDTH][i % WIDTH],
                                       partB[slot * ITEM_B + j / WIDTH][j % WIDTH], sums[j * ITEM_M + i]);
        }
    }
}

void main()
{
    const uint firstRow = groupIndex % (n / TILE_M) * TILE_M;
    const uint firstColumn = groupIndex / (n / TILE_M) * TILE_N;
    // 32 neighbours cover 8 x 4 vectors in a zigzag, in which shared memory serves pairs of them with one read.
    const uint bundlesDown = TILE_M / (8 * ITEM_M);
    row = localIndex / 32 % bundlesDown * 8 * ITEM_A + localIndex / 2 % 8;
    column = localIndex / 32 / bundlesDown * 4 * ITEM_B + localIndex % 32 / 16 * 2 + localIndex % 2;
    fromA = (localIndex / TILE_A * n + firstRow) / WIDTH + localIndex % TILE_A;
    fromB = (localIndex / TILE_B * n + firstColumn) / WIDTH + localIndex % TILE_B;
    EACH (i, ITEM_N * ITEM_M)
        sums[i] = 0;

    side = 1;
    fetch();
    publish();
    load(0, 0);
    [[dont_unroll]] for (uint left = n; left > 0; left -= DEPTH) {
        // The branch also keeps compilers from moving these slow loads down to where they are used.
        [[dont_flatten]] if (left > DEPTH)
            fetch();
        if (LEAN) {
            [[dont_unroll]] for (uint k = 0; k < DEPTH; ++k) {
                load(k, 0);
                multiply(0);
            }
            publish();
            continue;
        }
        EACH (k, DEPTH - 1) {
            load(k + 1, (k + 1) % 2);
            multiply(k % 2);
        }
        publish();
        load(0, 0);
        multiply((DEPTH - 1) % 2);
    }

    const uint first = (firstColumn + column * WIDTH) * n + firstRow + row * WIDTH;
    EACH (j, ITEM_N)
        EACH (i, ITEM_M)
            c[first + (j / WIDTH * 4 * WIDTH + j % WIDTH) * n + i / WIDTH * 8 * WIDTH + i % WIDTH] = sums[j * ITEM_M + i];
}
