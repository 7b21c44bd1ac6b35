// A work-group computes TILE_M x TILE_N of C, and a sub-group PART_M x PART_N of that.
layout(constant_id = 1) const uint TILE_M = 64;
layout(constant_id = 2) const uint TILE_N = 64;
layout(constant_id = 3) const uint PART_M = 32;
layout(constant_id = 4) const uint PART_N = 32;
const uint DOWN = PART_M / M;
const uint ACROSS = PART_N / N;
// In words of eight halves. A line of shared memory holds one k of both tiles, and one more word to shift its banks.
const uint TILE_A = TILE_M / 8;
const uint TILE_B = TILE_N / 8;
const uint LINE = TILE_A + TILE_B + 1;

BUFFER(0, readonly, uvec4, a);
BUFFER(1, readonly, uvec4, b);
BUFFER(2, , float, c);
layout(push_constant) uniform Numbers { uint n; };

MatrixC sums[DOWN * ACROSS];
uint firstRow, firstColumn, row, column, fromA, fromB;

// Finds this invocation's places, and clears the sums.
void begin()
{
    // Work-groups that run together cover a patch of C rather than a column, so that they share their operands.
    const uint bandStart = groupIndex / (8 * (n / TILE_N)) * 8;
    const uint band = min(8, n / TILE_M - bandStart);
    const uint inBand = groupIndex % (8 * (n / TILE_N));
    firstRow = (bandStart + inBand % band) * TILE_M;
    firstColumn = inBand / band * TILE_N;
    row = gl_SubgroupID % (TILE_M / PART_M) * PART_M;
    column = gl_SubgroupID / (TILE_M / PART_M) * PART_N;
    fromA = (localIndex / TILE_A * n + firstRow) / 8 + localIndex % TILE_A;
    fromB = (localIndex / TILE_B * n + firstColumn) / 8 + localIndex % TILE_B;
    EACH (i, DOWN * ACROSS)
        sums[i] = MatrixC(0.0);
}

void storeSums()
{
    EACH (i, DOWN) {
        EACH (j, ACROSS) {
            coopMatStore(sums[i * ACROSS + j], c, (firstColumn + column + j * N) * n + firstRow + row + i * M, n,
                         gl_CooperativeMatrixLayoutColumnMajor);
        }
    }
}
