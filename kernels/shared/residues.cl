// Looks for factors of Mersenne and Fibonacci numbers: works out 2^p and F(p) modulo four candidates of 190 bits at a
// time, in Montgomery's form. Every word is written out, as in the programs that do this.
//
// It is both OpenCL C and GLSL. Whoever includes it defines the vector `Words` with ZERO, HIGH_PRODUCT(a, b) and
// BELOW(a, b), which gives 1 or 0 in each lane.

// The lowest word comes first.
struct Number {
    Words w0, w1, w2, w3, w4, w5;
};

struct Product {
    Words w0, w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11;
};

struct Residues {
    Number power;
    Number fibonacci;
};

// Products are summed column by column, in three words.
#define BEGIN_COLUMNS Words low = ZERO, middle = ZERO, high = ZERO, part, upper
#define ADD_TO_COLUMN(word)                                                                                            \
    part = word, low += part, upper = BELOW(low, part), middle += upper, high += BELOW(middle, upper)
#define ADD_PRODUCT(a, b)                                                                                              \
    part = a * b, low += part, upper = HIGH_PRODUCT(a, b) + BELOW(low, part), middle += upper,                         \
    high += BELOW(middle, upper)
#define END_COLUMN(target) target = low, low = middle, middle = high, high = ZERO
#define ADD_WITH_CARRY(target, a, b)                                                                                   \
    part = a + carry, target = part + b, carry = BELOW(part, carry) + BELOW(target, part)
#define SUBTRACT_WITH_BORROW(target, a, b)                                                                             \
    part = a - borrow, borrow = BELOW(a, borrow) + BELOW(part, b), target = part - b

// The sum of a and, in the lanes of the mask, b.
Number sumWhere(Number a, Number b, Words mask)
{
    Number sum;
    Words carry = ZERO, part;
    ADD_WITH_CARRY(sum.w0, a.w0, (b.w0 & mask));
    ADD_WITH_CARRY(sum.w1, a.w1, (b.w1 & mask));
    ADD_WITH_CARRY(sum.w2, a.w2, (b.w2 & mask));
    ADD_WITH_CARRY(sum.w3, a.w3, (b.w3 & mask));
    ADD_WITH_CARRY(sum.w4, a.w4, (b.w4 & mask));
    ADD_WITH_CARRY(sum.w5, a.w5, (b.w5 & mask));
    return sum;
}

// a - b, plus n where that is negative.
Number minus(Number a, Number b, Number n)
{
    Number difference;
    Words borrow = ZERO, part;
    SUBTRACT_WITH_BORROW(difference.w0, a.w0, b.w0);
    SUBTRACT_WITH_BORROW(difference.w1, a.w1, b.w1);
    SUBTRACT_WITH_BORROW(difference.w2, a.w2, b.w2);
    SUBTRACT_WITH_BORROW(difference.w3, a.w3, b.w3);
    SUBTRACT_WITH_BORROW(difference.w4, a.w4, b.w4);
    SUBTRACT_WITH_BORROW(difference.w5, a.w5, b.w5);
    return sumWhere(difference, n, ZERO - borrow);
}

Number plus(Number a, Number b, Number n)
{
    return minus(sumWhere(a, b, ~ZERO), n, n);
}

Number doubled(Number a, Number n)
{
    Number twice;
    twice.w5 = (a.w5 << 1) | (a.w4 >> 31);
    twice.w4 = (a.w4 << 1) | (a.w3 >> 31);
    twice.w3 = (a.w3 << 1) | (a.w2 >> 31);
    twice.w2 = (a.w2 << 1) | (a.w1 >> 31);
    twice.w1 = (a.w1 << 1) | (a.w0 >> 31);
    twice.w0 = a.w0 << 1;
    return minus(twice, n, n);
}

Number halved(Number a, Number n)
{
    Number even = sumWhere(a, n, ZERO - (a.w0 & 1u));
    even.w0 = (even.w0 >> 1) | (even.w1 << 31);
    even.w1 = (even.w1 >> 1) | (even.w2 << 31);
    even.w2 = (even.w2 >> 1) | (even.w3 << 31);
    even.w3 = (even.w3 >> 1) | (even.w4 << 31);
    even.w4 = (even.w4 >> 1) | (even.w5 << 31);
    even.w5 >>= 1;
    return even;
}

Product productOf(Number a, Number b)
{
    Product p;
    BEGIN_COLUMNS;
    ADD_PRODUCT(a.w0, b.w0);
    END_COLUMN(p.w0);
    ADD_PRODUCT(a.w0, b.w1);
    ADD_PRODUCT(a.w1, b.w0);
    END_COLUMN(p.w1);
    ADD_PRODUCT(a.w0, b.w2);
    ADD_PRODUCT(a.w1, b.w1);
    ADD_PRODUCT(a.w2, b.w0);
    END_COLUMN(p.w2);
    ADD_PRODUCT(a.w0, b.w3);
    ADD_PRODUCT(a.w1, b.w2);
    ADD_PRODUCT(a.w2, b.w1);
    ADD_PRODUCT(a.w3, b.w0);
    END_COLUMN(p.w3);
    ADD_PRODUCT(a.w0, b.w4);
    ADD_PRODUCT(a.w1, b.w3);
    ADD_PRODUCT(a.w2, b.w2);
    ADD_PRODUCT(a.w3, b.w1);
    ADD_PRODUCT(a.w4, b.w0);
    END_COLUMN(p.w4);
    ADD_PRODUCT(a.w0, b.w5);
    ADD_PRODUCT(a.w1, b.w4);
    ADD_PRODUCT(a.w2, b.w3);
    ADD_PRODUCT(a.w3, b.w2);
    ADD_PRODUCT(a.w4, b.w1);
    ADD_PRODUCT(a.w5, b.w0);
    END_COLUMN(p.w5);
    ADD_PRODUCT(a.w1, b.w5);
    ADD_PRODUCT(a.w2, b.w4);
    ADD_PRODUCT(a.w3, b.w3);
    ADD_PRODUCT(a.w4, b.w2);
    ADD_PRODUCT(a.w5, b.w1);
    END_COLUMN(p.w6);
    ADD_PRODUCT(a.w2, b.w5);
    ADD_PRODUCT(a.w3, b.w4);
    ADD_PRODUCT(a.w4, b.w3);
    ADD_PRODUCT(a.w5, b.w2);
    END_COLUMN(p.w7);
    ADD_PRODUCT(a.w3, b.w5);
    ADD_PRODUCT(a.w4, b.w4);
    ADD_PRODUCT(a.w5, b.w3);
    END_COLUMN(p.w8);
    ADD_PRODUCT(a.w4, b.w5);
    ADD_PRODUCT(a.w5, b.w4);
    END_COLUMN(p.w9);
    ADD_PRODUCT(a.w5, b.w5);
    END_COLUMN(p.w10);
    p.w11 = low;
    return p;
}

Product squareOf(Number a)
{
    // Each product of two different words comes twice.
    Product p;
    BEGIN_COLUMNS;
    ADD_PRODUCT(a.w0, a.w1);
    END_COLUMN(p.w1);
    ADD_PRODUCT(a.w0, a.w2);
    END_COLUMN(p.w2);
    ADD_PRODUCT(a.w0, a.w3);
    ADD_PRODUCT(a.w1, a.w2);
    END_COLUMN(p.w3);
    ADD_PRODUCT(a.w0, a.w4);
    ADD_PRODUCT(a.w1, a.w3);
    END_COLUMN(p.w4);
    ADD_PRODUCT(a.w0, a.w5);
    ADD_PRODUCT(a.w1, a.w4);
    ADD_PRODUCT(a.w2, a.w3);
    END_COLUMN(p.w5);
    ADD_PRODUCT(a.w1, a.w5);
    ADD_PRODUCT(a.w2, a.w4);
    END_COLUMN(p.w6);
    ADD_PRODUCT(a.w2, a.w5);
    ADD_PRODUCT(a.w3, a.w4);
    END_COLUMN(p.w7);
    ADD_PRODUCT(a.w3, a.w5);
    END_COLUMN(p.w8);
    ADD_PRODUCT(a.w4, a.w5);
    END_COLUMN(p.w9);
    END_COLUMN(p.w10);
    p.w11 = p.w10 >> 31;
    p.w10 = (p.w10 << 1) | (p.w9 >> 31);
    p.w9 = (p.w9 << 1) | (p.w8 >> 31);
    p.w8 = (p.w8 << 1) | (p.w7 >> 31);
    p.w7 = (p.w7 << 1) | (p.w6 >> 31);
    p.w6 = (p.w6 << 1) | (p.w5 >> 31);
    p.w5 = (p.w5 << 1) | (p.w4 >> 31);
    p.w4 = (p.w4 << 1) | (p.w3 >> 31);
    p.w3 = (p.w3 << 1) | (p.w2 >> 31);
    p.w2 = (p.w2 << 1) | (p.w1 >> 31);
    p.w1 <<= 1;

    Words carry = ZERO;
    p.w0 = a.w0 * a.w0;
    ADD_WITH_CARRY(p.w1, p.w1, HIGH_PRODUCT(a.w0, a.w0));
    ADD_WITH_CARRY(p.w2, p.w2, a.w1 * a.w1);
    ADD_WITH_CARRY(p.w3, p.w3, HIGH_PRODUCT(a.w1, a.w1));
    ADD_WITH_CARRY(p.w4, p.w4, a.w2 * a.w2);
    ADD_WITH_CARRY(p.w5, p.w5, HIGH_PRODUCT(a.w2, a.w2));
    ADD_WITH_CARRY(p.w6, p.w6, a.w3 * a.w3);
    ADD_WITH_CARRY(p.w7, p.w7, HIGH_PRODUCT(a.w3, a.w3));
    ADD_WITH_CARRY(p.w8, p.w8, a.w4 * a.w4);
    ADD_WITH_CARRY(p.w9, p.w9, HIGH_PRODUCT(a.w4, a.w4));
    ADD_WITH_CARRY(p.w10, p.w10, a.w5 * a.w5);
    ADD_WITH_CARRY(p.w11, p.w11, HIGH_PRODUCT(a.w5, a.w5));
    return p;
}

// p / 2^192 modulo n. `factor` times n ends in a word of ones.
Number reduced(Product p, Number n, Words factor)
{
    Number m, result;
    BEGIN_COLUMNS;
    ADD_TO_COLUMN(p.w0);
    m.w0 = low * factor;
    ADD_PRODUCT(m.w0, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w1);
    ADD_PRODUCT(m.w0, n.w1);
    m.w1 = low * factor;
    ADD_PRODUCT(m.w1, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w2);
    ADD_PRODUCT(m.w0, n.w2);
    ADD_PRODUCT(m.w1, n.w1);
    m.w2 = low * factor;
    ADD_PRODUCT(m.w2, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w3);
    ADD_PRODUCT(m.w0, n.w3);
    ADD_PRODUCT(m.w1, n.w2);
    ADD_PRODUCT(m.w2, n.w1);
    m.w3 = low * factor;
    ADD_PRODUCT(m.w3, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w4);
    ADD_PRODUCT(m.w0, n.w4);
    ADD_PRODUCT(m.w1, n.w3);
    ADD_PRODUCT(m.w2, n.w2);
    ADD_PRODUCT(m.w3, n.w1);
    m.w4 = low * factor;
    ADD_PRODUCT(m.w4, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w5);
    ADD_PRODUCT(m.w0, n.w5);
    ADD_PRODUCT(m.w1, n.w4);
    ADD_PRODUCT(m.w2, n.w3);
    ADD_PRODUCT(m.w3, n.w2);
    ADD_PRODUCT(m.w4, n.w1);
    m.w5 = low * factor;
    ADD_PRODUCT(m.w5, n.w0);
    END_COLUMN(part);
    ADD_TO_COLUMN(p.w6);
    ADD_PRODUCT(m.w1, n.w5);
    ADD_PRODUCT(m.w2, n.w4);
    ADD_PRODUCT(m.w3, n.w3);
    ADD_PRODUCT(m.w4, n.w2);
    ADD_PRODUCT(m.w5, n.w1);
    END_COLUMN(result.w0);
    ADD_TO_COLUMN(p.w7);
    ADD_PRODUCT(m.w2, n.w5);
    ADD_PRODUCT(m.w3, n.w4);
    ADD_PRODUCT(m.w4, n.w3);
    ADD_PRODUCT(m.w5, n.w2);
    END_COLUMN(result.w1);
    ADD_TO_COLUMN(p.w8);
    ADD_PRODUCT(m.w3, n.w5);
    ADD_PRODUCT(m.w4, n.w4);
    ADD_PRODUCT(m.w5, n.w3);
    END_COLUMN(result.w2);
    ADD_TO_COLUMN(p.w9);
    ADD_PRODUCT(m.w4, n.w5);
    ADD_PRODUCT(m.w5, n.w4);
    END_COLUMN(result.w3);
    ADD_TO_COLUMN(p.w10);
    ADD_PRODUCT(m.w5, n.w5);
    END_COLUMN(result.w4);
    ADD_TO_COLUMN(p.w11);
    END_COLUMN(result.w5);
    return minus(result, n, n);
}

// n is odd, and its highest bit is bit 189. p is the lowest `bits` bits of the exponent.
Residues residuesOf(Number n, uint exponent, uint bits)
{
    // Each of Newton's steps doubles the bits that are right.
    Words inverse = n.w0;
    for (uint i = 0; i < 4; ++i)
        inverse *= 2u - n.w0 * inverse;
    const Words factor = ZERO - inverse;

    Number u;
    u.w0 = u.w1 = u.w2 = u.w3 = u.w4 = u.w5 = ZERO;
    Number power = u;
    power.w5 += 1u << 29;
    for (uint i = 189; i < 192; ++i)
        power = doubled(power, n);
    const Number two = doubled(power, n);
    const Number minusTwo = minus(u, two, n);

    // u and v are the Fibonacci and the Lucas number of the bits so far, and `offset` is twice -1 to that power.
    Number v = two;
    Number offset = two;
    for (uint left = bits; left > 0; --left) {
        power = reduced(squareOf(power), n, factor);
        u = reduced(productOf(u, v), n, factor);
        v = minus(reduced(squareOf(v), n, factor), offset, n);
        offset = two;
        if ((exponent >> (left - 1) & 1u) != 0) {
            power = doubled(power, n);
            const Number next = halved(plus(u, v, n), n);
            v = plus(next, doubled(u, n), n);
            u = next;
            offset = minusTwo;
        }
    }

    Residues residues;
    residues.power = power;
    residues.fibonacci = u;
    return residues;
}
