// For the BLAS routines, whose vectors are 16 bytes of floats or doubles.

#if BITS == 64
#define SCALAR double
#define WIDTH 2
#else
#define SCALAR float
#define WIDTH 4
#endif

#include "common.glsl"
