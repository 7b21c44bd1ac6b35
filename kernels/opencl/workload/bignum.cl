// Each work-item takes four numbers through residues.cl.
#include "common.cl"

typedef uint4 Words;
typedef struct Number Number;
typedef struct Product Product;
typedef struct Residues Residues;
#define ZERO ((Words)0)
#define HIGH_PRODUCT(a, b) mul_hi(a, b)
#define BELOW(a, b) (as_uint4((a) < (b)) & 1u)
#include "residues.cl"

KERNEL_OF_GROUP void bignum(__global const Words* candidates, __global Words* residues, uint exponent, uint bits)
{
    const size_t i = get_global_id(0);
    Number n;
    n.w0 = candidates[6 * i + 0];
    n.w1 = candidates[6 * i + 1];
    n.w2 = candidates[6 * i + 2];
    n.w3 = candidates[6 * i + 3];
    n.w4 = candidates[6 * i + 4];
    n.w5 = candidates[6 * i + 5];
    const Residues found = residuesOf(n, exponent, bits);
    residues[12 * i + 0] = found.power.w0;
    residues[12 * i + 1] = found.power.w1;
    residues[12 * i + 2] = found.power.w2;
    residues[12 * i + 3] = found.power.w3;
    residues[12 * i + 4] = found.power.w4;
    residues[12 * i + 5] = found.power.w5;
    residues[12 * i + 6] = found.fibonacci.w0;
    residues[12 * i + 7] = found.fibonacci.w1;
    residues[12 * i + 8] = found.fibonacci.w2;
    residues[12 * i + 9] = found.fibonacci.w3;
    residues[12 * i + 10] = found.fibonacci.w4;
    residues[12 * i + 11] = found.fibonacci.w5;
}
