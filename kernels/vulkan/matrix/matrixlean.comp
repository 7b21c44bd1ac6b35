#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_KHR_cooperative_matrix : require
// The product of matrixgemm.comp with each operand in registers once, for cards that have no room for it twice.
#define ELEMENT float16_t
#define SUM float
#include "common.glsl"
#include "matrix.glsl"
#include "matrixtiles.glsl"

layout(constant_id = 5) const uint DEPTH = 32;
const uint FETCH_A = DEPTH * TILE_A / GROUP;
const uint FETCH_B = DEPTH * TILE_B / GROUP;

shared uvec4 lines[DEPTH * LINE];
uvec4 nextA[FETCH_A];
uvec4 nextB[FETCH_B];

// Past the end, it fetches the last values again.
void fetch(const uint k)
{
    const uint first = min(k, n - DEPTH) * (n / 8);
    EACH (i, FETCH_A)
        nextA[i] = a[fromA + first + i * (GROUP / TILE_A) * (n / 8)];
    EACH (i, FETCH_B)
        nextB[i] = b[fromB + first + i * (GROUP / TILE_B) * (n / 8)];
}

void publish()
{
    EACH (i, FETCH_A)
        lines[(localIndex / TILE_A + i * (GROUP / TILE_A)) * LINE + localIndex % TILE_A] = nextA[i];
    EACH (i, FETCH_B)
        lines[(localIndex / TILE_B + i * (GROUP / TILE_B)) * LINE + TILE_A + localIndex % TILE_B] = nextB[i];
}

void multiply(const uint first)
{
    MatrixB partB[ACROSS];
    EACH (j, ACROSS)
        coopMatLoad(partB[j], lines, first + TILE_A + (column + j * N) / 8, LINE, gl_CooperativeMatrixLayoutRowMajor);
    EACH (i, DOWN) {
        MatrixA partA;
        coopMatLoad(partA, lines, first + (row + i * M) / 8, LINE, gl_CooperativeMatrixLayoutColumnMajor);
        EACH (j, ACROSS)
            sums[i * ACROSS + j] = coopMatMulAdd(partA, partB[j], sums[i * ACROSS + j]);
    }
}

void main()
{
    begin();
    fetch(0);
    [[dont_unroll]] for (uint k = 0; k < n; k += DEPTH) {
        publish();
        barrier();
        fetch(k + DEPTH);
        [[dont_unroll]] for (uint step = 0; step < DEPTH; step += K)
            multiply(step * LINE);
        barrier();
    }
    storeSums();
}
