// The frame of a generated program on vectors of the type T, which has LANES lanes of BITS bits.
#include "calls.glsl"

shared T room[GROUP];

T program(const T x, const T y, const T z, const uint rounds);

T argument(const uint number)
{
    T value;
    EACH (lane, LANES) {
        // Three lanes take the place of four.
        const uvec2 bits = loadBits((number * (LANES + LANES % 2) + lane) * BITS / 8, BITS / 8);
#if BITS == 64
        value[lane] = packUint2x32(bits);
#else
        value[lane] = bits.x;
#endif
    }
    return value;
}

void main()
{
    const T result = program(argument(0), argument(1), argument(2), which + 2);
    EACH (lane, LANES) {
#if BITS == 64
        store(8 * lane, unpackUint2x32(result[lane]));
#else
        store(4 * lane, result[lane]);
#endif
    }
}
