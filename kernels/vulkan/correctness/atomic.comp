#version 450
#extension GL_GOOGLE_include_directive : require
// Memory holds x. The results are what the call returns, and what it leaves there.
// Built for SIGNED=0|1 SHARED=0|1
#include "calls.glsl"

#if SIGNED
#define T int
#else
#define T uint
#endif

#if SHARED
shared T cells[GROUP];
#define memory cells[localIndex]
#else
BUFFER(2, coherent, T, cells);
#define memory cells[globalIndex]
#endif

void main()
{
    memory = T(loadBits(0, 4).x);
    const T y = T(loadBits(4, 4).x);
    const T z = T(loadBits(8, 4).x);
    switch (which) {
        CASE(0, atomicAdd(memory, y))
        CASE(1, atomicMin(memory, y))
        CASE(2, atomicMax(memory, y))
        CASE(3, atomicAnd(memory, y))
        CASE(4, atomicOr(memory, y))
        CASE(5, atomicXor(memory, y))
        CASE(6, atomicExchange(memory, y))
        CASE(7, atomicCompSwap(memory, z, y))
    }
    store(4, memory);
}
