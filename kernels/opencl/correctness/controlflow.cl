// Functions of three numbers, in what OpenCL C and C++ have in common: the host compiles this file too, and its answers
// are the reference. A line "// == name" begins a part that is used alone.

// == denseSwitch
uint denseSwitch(uint x, uint y, uint z)
{
    for (int step = 0; step < 8; ++step, x >>= 4) {
        switch (x & 15) {
        case 0:
            y += z;
            break;
        case 1:
            y ^= 0x5bd1e995u;
            // fall through
        case 2:
            z -= y >> 3;
            break;
        case 3:
        case 4:
            continue;
        default:
            z = z * 7 + 1;
            // fall through
        case 6:
            y = y * 3 + z;
            // fall through
        case 7:
            z ^= y << 5;
            break;
        case 9:
            if (y & 1)
                break;
            y -= 77;
            // fall through
        case 11:
            y = ~y;
            break;
        case 14:
            return y - z;
        }
        y += step;
    }
    return y ^ z;
}

// == sparseSwitch
uint sparseSwitch(uint x, uint y, uint z)
{
    uint weight = 5;
    switch ((int)x) {
    case -2147483647 - 1:
        return y + 1;
    case 2147483647:
        return z + 2;
    case -65536:
    case 65536:
        weight = y;
        break;
    case -1:
        weight = z;
        break;
    }
    // This one may become a table.
    switch ((short)y % 7) {
    case -6:
        return weight * 11;
    case -2:
        return weight * 13;
    case -1:
        return weight * 200;
    case 0:
        return weight * 70000;
    case 2:
        return weight * 17;
    case 5:
        return weight * 19;
    }
    return weight ^ z;
}

// == nestedLoopExits
uint nestedLoopExits(uint x, uint y, uint z)
{
    uint sum = 0;
    uint last = 99;
    for (uint row = 0; row < (x & 7); ++row) {
        uint column = y & 15;
        while (column-- > row) {
            z = z * 1664525u + 1013904223u;
            if ((z >> 28) == 3)
                continue;
            if ((z >> 27) == 11)
                break;
            if ((z >> 25) == 100)
                return sum ^ column;
            last = column;
            sum += z >> column;
        }
        do
            sum ^= last + row;
        while (++last % 4 != 0);
    }
    return sum + last;
}

// == jumps
uint jumps(uint x, uint y, uint z)
{
    uint steps = z & 7;
again:
    x = x * 5 + y;
    if (x & 64)
        goto skip;
    for (uint i = 0; i < 3; ++i) {
        y += x >> (i + 9);
        if (y % 11 == 0)
            goto done;
    }
skip:
    if (steps-- > 0)
        goto again;
done:
    return x ^ y ^ steps;
}

// == countersThatWrap
uint countersThatWrap(uint x, uint y, uint z)
{
    uint sum = 0;
    for (uchar i = (uchar)x; i != (uchar)y; i += 1)
        sum += i;
    for (uint i = 0xfffffff0u + (z & 15); i != (y & 7); ++i)
        sum = sum * 3 + (i < 4);
    for (int i = (int)(x % 23) - 11; i > -17; i -= 3)
        sum += (uint)(i / 4 * (i % 4));
    for (uint i = 0; i < (z >> 26); ++i)
        sum += i * i * i;
    return sum;
}

// == shortCircuits
uint shortCircuits(uint x, uint y, uint z)
{
    uint calls = 0;
    if (y != 0 && x / y > (calls += 1))
        calls += 16;
    if ((x & 1) || (calls += 2, z & 1) || (calls += 4) > 20)
        calls += 32;
    calls += (int)x < 0 ? (z++ & 1) : (y-- & 2);
    const bool isSet = x & 0x100;
    return calls + z * 3 + y * 5 + isSet + (x + y < x) * 128 + ((int)x < (int)z) * 256 + (x < z) * 512;
}

// == valuesThatSwap
uint valuesThatSwap(uint x, uint y, uint z)
{
    uint before = 0;
    for (uint rounds = (x ^ y) & 15; rounds > 0; --rounds) {
        before = x;
        x = y;
        y = z;
        z = before;
        if (z & rounds)
            y += before;
    }
    return x + 3 * y + 5 * z + 7 * before;
}

// == promotions
uint promotions(uint x, uint y, uint z)
{
    uchar small = (uchar)x;
    short middle = (short)y;
    const ushort wide = (ushort)z;
    uint sum = (uint)(small - wide) >> 4;
    sum += (uint)((small + small) >> 1) + (uint)(middle * small / 3) + (uint)(-wide % 5) + (middle < wide);
    small += 200;
    middle >>= 2;
    return sum ^ small ^ (uint)middle ^ (uint)(~small >> 1);
}
