#version 450
#extension GL_GOOGLE_include_directive : require
// Built for BITS=16|32|64
#include "calls.glsl"

#if BITS == 16
#define T float16_t
T load(uint offset) { return unpackFloat2x16(loadBits(offset, 2).x).x; }
void store(uint offset, T value) { storeNarrow(offset, 16, packFloat2x16(f16vec2(value))); }
#elif BITS == 32
#define T float
T load(uint offset) { return uintBitsToFloat(loadBits(offset, 4).x); }
#else
#define T double
T load(uint offset) { return packDouble2x32(loadBits(offset, 8)); }
void store(uint offset, T value) { store(offset, unpackDouble2x32(value)); }
#endif

void main()
{
    const T x = load(0);
    const T y = load(BITS / 8);
    const T z = load(BITS / 4);
    switch (which) {
        CASE(0, x + y)
        CASE(1, x - y)
        CASE(2, x * y)
        CASE(3, x / y)
        CASE(4, -x)
        CASE(5, fma(x, y, z))
        CASE(6, sqrt(x))
        CASE(7, inversesqrt(x))
        CASE(8, abs(x))
        CASE(9, sign(x))
        CASE(10, floor(x))
        CASE(11, ceil(x))
        CASE(12, trunc(x))
        CASE(13, roundEven(x))
        CASE(14, fract(x))
        CASE(15, min(x, y))
        CASE(16, max(x, y))
        CASE(17, clamp(x, y, z))
        CASE(18, step(x, y))
        CASE(19, T(anInt))
        CASE(20, T(aUint))
        CASE(21, T(aFloat))
        CASE(22, int(x))
        CASE(23, uint(x))
        CASE(24, float(x))
#if BITS < 64
        CASE(25, exp(x))
        CASE(26, exp2(x))
        CASE(27, log(x))
        CASE(28, log2(x))
        CASE(29, pow(x, y))
        CASE(30, sin(x))
        CASE(31, cos(x))
        CASE(32, atan(x))
#endif
    }
}
