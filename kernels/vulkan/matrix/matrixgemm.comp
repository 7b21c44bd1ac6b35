#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
// C = A B' on square matrices of halves that are stored column by column, into floats.
#define ELEMENT float16_t
#define SUM float
#include "common.glsl"
#include "matrix.glsl"
#include "matrixtiles.glsl"

const uint FETCH_A = K * TILE_A / GROUP;
const uint FETCH_B = K * TILE_B / GROUP;

// Everything is there twice, so that the next values are on their way while these are multiplied.
shared uvec4 lines[2 * K * LINE];
uvec4 nextA[2 * FETCH_A];
uvec4 nextB[2 * FETCH_B];
MatrixA partA[2 * DOWN];
MatrixB partB[2 * ACROSS];

// Past the end, it fetches the last values again.
void fetch(const uint side, const uint k)
{
    const uint first = min(k, n - K) * (n / 8);
    EACH (i, FETCH_A)
        nextA[side * FETCH_A + i] = a[fromA + first + i * (GROUP / TILE_A) * (n / 8)];
    EACH (i, FETCH_B)
        nextB[side * FETCH_B + i] = b[fromB + first + i * (GROUP / TILE_B) * (n / 8)];
}

void publish(const uint side)
{
    EACH (i, FETCH_A) {
        const uint line = side * K + localIndex / TILE_A + i * (GROUP / TILE_A);
        lines[line * LINE + localIndex % TILE_A] = nextA[side * FETCH_A + i];
    }
    EACH (i, FETCH_B) {
        const uint line = side * K + localIndex / TILE_B + i * (GROUP / TILE_B);
        lines[line * LINE + TILE_A + localIndex % TILE_B] = nextB[side * FETCH_B + i];
    }
}

void load(const uint side)
{
    const uint first = side * K * LINE;
    EACH (i, DOWN)
        coopMatLoad(partA[side * DOWN + i], lines, first + (row + i * M) / 8, LINE, gl_CooperativeMatrixLayoutColumnMajor);
    EACH (j, ACROSS) {
        coopMatLoad(partB[side * ACROSS + j], lines, first + TILE_A + (column + j * N) / 8, LINE,
                    gl_CooperativeMatrixLayoutRowMajor);
    }
}

// Back and forth, so that each product shares an operand with the one before.
void multiplyRow(const uint side, const uint i)
{
    EACH (turn, ACROSS) {
        const uint j = i % 2 == 0 ? turn : ACROSS - 1 - turn;
        sums[i * ACROSS + j] = coopMatMulAdd(partA[side * DOWN + i], partB[side * ACROSS + j], sums[i * ACROSS + j]);
    }
}

void main()
{
    begin();
    EACH (side, 2) {
        fetch(side, side * K);
        publish(side);
        fetch(side, (side + 2) * K);
    }
    barrier();
    load(0);
    barrier();
    // While one step is multiplied, the next is loaded, the one after it published, and two more are being fetched.
    [[dont_unroll]] for (uint k = 0; k < n; k += 2 * K) {
        EACH (side, 2) {
            load(1 - side);
            EACH (i, DOWN) {
                if (i == DOWN / 2) {
                    publish(side);
                    fetch(side, k + (side + 4) * K);
                }
                multiplyRow(side, i);
            }
            barrier();
        }
    }
    storeSums();
}
