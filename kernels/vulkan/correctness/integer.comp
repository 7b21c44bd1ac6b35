#version 450
#extension GL_GOOGLE_include_directive : require
// Built for BITS=8|16|32|64 SIGNED=0|1
#include "calls.glsl"

#if SIGNED
#define T PASTE(PASTE(int, BITS), _t)
#else
#define T PASTE(PASTE(uint, BITS), _t)
#endif

#if BITS == 64
T load(uint offset) { return T(packUint2x32(loadBits(offset, 8))); }
void store(uint offset, T value) { store(offset, unpackUint2x32(uint64_t(value))); }
#else
T load(uint offset) { return T(loadBits(offset, BITS / 8).x); }
#endif

#if BITS < 32
void store(uint offset, T value) { storeNarrow(offset, BITS, uint(value)); }
#elif BITS == 32
T mulHigh(T x, T y)
{
    T high, low;
#if SIGNED
    imulExtended(x, y, high, low);
#else
    umulExtended(x, y, high, low);
#endif
    return high;
}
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
        CASE(3, x & y)
        CASE(4, x | y)
        CASE(5, x ^ y)
        CASE(6, -x)
        CASE(7, ~x)
        CASE(8, x / y)
        CASE(9, x % y)
        CASE(10, x << y)
        CASE(11, x >> y)
        CASE(12, min(x, y))
        CASE(13, max(x, y))
        CASE(14, clamp(x, y, z))
        CASE(15, T(anInt))
        CASE(16, T(aUint))
        CASE(17, T(aFloat))
        CASE(18, int(x))
        CASE(19, uint(x))
        CASE(20, float(x))
#if SIGNED
        CASE(21, abs(x))
        CASE(22, sign(x))
#endif
#if BITS == 32
        CASE(23, bitCount(x))
        CASE(24, findLSB(x))
        CASE(25, findMSB(x))
        CASE(26, bitfieldReverse(x))
        CASE(27, mulHigh(x, y))
#endif
    }
}
