#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

#include <bit>

namespace clgauge::conformance {
namespace {

struct Integers {
    Type type;
    Whole x;
    Whole y;
    Whole z;

    int bitCount() const { return bitCountOf(type); }
    Bits bits() const { return Number::wrapped(type, x).bits; }
    Whole lowest() const { return isSigned(type) ? -highest() - 1 : 0; }
    Whole highest() const { return maskOf(type) >> isSigned(type); }
    Whole saturated(Whole value) const { return std::clamp(value, lowest(), highest()); }
    // Of two ulongs, it may wrap around to a negative number.
    Whole product() const { return static_cast<Whole>(static_cast<__uint128_t>(x) * static_cast<__uint128_t>(y)); }

    // A signed overflow is undefined, and so is one in the int that narrow scalars are promoted to.
    std::optional<Whole> unlessOverflowing(Whole value) const
    {
        const bool overflows =
            isSigned(type) ? value != saturated(value) : bitCount() < 32 && value > std::numeric_limits<int>::max();
        return overflows ? std::nullopt : std::optional(value);
    }

    bool canDivide() const { return y != 0 && x / y == saturated(x / y); }
};

using Answer = std::optional<Whole>;

Function integerFunction(const char* name, Type type, int arguments, Answer (*compute)(const Integers&))
{
    return functionOf(name, type, arguments, [=](Arguments x, Results r) {
        if (const Answer answer =
                compute({type, x.front().whole(), x[std::min<std::size_t>(1, x.size() - 1)].whole(), x.back().whole()}))
            r[0].whole(*answer);
    });
}

Function givingUnsigned(Function function)
{
    function.results = {{integerType(bytesOf(function.results[0].type), false)}};
    return function;
}

Answer saturatedMad(const Integers& n)
{
    if (!isSigned(n.type) && (n.product() < 0 || n.product() > n.highest()))
        return n.highest();
    return n.saturated(n.product() + n.z);
}

Answer rotated(const Integers& n)
{
    const auto twice = static_cast<Whole>(static_cast<__uint128_t>(n.bits()) << n.bitCount() | n.bits());
    return twice >> (n.bitCount() - (n.y & (n.bitCount() - 1)));
}

// The factors are cut down to 24 bits.
Function of24Bits(Function function)
{
    const Type type = function.results[0].type;
    function.inputs = [type, count = function.arguments.size(), inputs = function.inputs] {
        Rows rows = inputs();
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Whole value = Number::wrapped(type, rows[i]).whole();
            if (i % count < 2 && (value >> 23 > 0 || value >> 23 < -1))
                rows[i] = Number::wrapped(type, value >> 8).bits;
        }
        return rows;
    };
    return function;
}

// A scalar is promoted to int first, and its count wraps around at 32 or more; that of a vector, at a lane's size.
Functions shift(const char* name, Type type, bool isLeft)
{
    Functions functions;
    for (const auto form : {Function::Form::Scalar, Function::Form::Vector}) {
        const int size = std::max(bitCountOf(type), form == Function::Form::Scalar ? 32 : 0);
        functions << functionOf(name, type, 2, [=](Arguments x, Results r) {
            const auto count = static_cast<int>(x[1].bits % size);
            r[0].whole(isLeft ? Whole{x[0].bits << count} : x[0].whole() >> count);
        });
        functions.last().form = form;
    }
    return functions;
}

} // namespace

Functions integerFunctions(Type type, const Profile& profile)
{
    Functions functions{
        givingUnsigned(integerFunction("abs", type, 1, [](auto& n) -> Answer { return std::max(n.x, -n.x); })),
        givingUnsigned(
            integerFunction("abs_diff", type, 2, [](auto& n) -> Answer { return std::max(n.x - n.y, n.y - n.x); })),
        integerFunction("add_sat", type, 2, [](auto& n) -> Answer { return n.saturated(n.x + n.y); }),
        integerFunction("sub_sat", type, 2, [](auto& n) -> Answer { return n.saturated(n.x - n.y); }),
        integerFunction("hadd", type, 2, [](auto& n) -> Answer { return (n.x + n.y) >> 1; }),
        integerFunction("rhadd", type, 2, [](auto& n) -> Answer { return (n.x + n.y + 1) >> 1; }),
        integerFunction("clamp", type, 3,
                        [](auto& n) { return n.y <= n.z ? Answer(std::clamp(n.x, n.y, n.z)) : Answer(); }),
        integerFunction("max", type, 2, [](auto& n) -> Answer { return std::max(n.x, n.y); }),
        integerFunction("min", type, 2, [](auto& n) -> Answer { return std::min(n.x, n.y); }),
        integerFunction("clz", type, 1,
                        [](auto& n) -> Answer { return n.bitCount() - static_cast<int>(std::bit_width(n.bits())); }),
        integerFunction("ctz", type, 1,
                        [](auto& n) -> Answer { return std::min(std::countr_zero(n.bits()), n.bitCount()); }),
        integerFunction("popcount", type, 1, [](auto& n) -> Answer { return std::popcount(n.bits()); }),
        integerFunction("mul_hi", type, 2, [](auto& n) -> Answer { return n.product() >> n.bitCount(); }),
        integerFunction("mad_hi", type, 3,
                        [](auto& n) { return n.unlessOverflowing((n.product() >> n.bitCount()) + n.z); }),
        integerFunction("mad_sat", type, 3, saturatedMad),
        integerFunction("rotate", type, 2, rotated),
    };
    if (bytesOf(type) == 4) {
        functions << of24Bits(integerFunction("mul24", type, 2, [](auto& n) -> Answer { return n.product(); }))
                  << of24Bits(integerFunction("mad24", type, 3, [](auto& n) -> Answer { return n.product() + n.z; }));
    }
    if (bytesOf(type) < (profile.types.contains(Type::Long) ? 8 : 4)) {
        Function upsample =
            integerFunction("upsample", type, 2, [](auto& n) -> Answer { return n.x << n.bitCount() | n.y; });
        upsample.arguments[1].type = integerType(bytesOf(type), false);
        upsample.results[0].type = integerType(2 * bytesOf(type), isSigned(type));
        functions << upsample;
    }
    return functions;
}

Functions integerOperators(Type type)
{
    return Functions{
               integerFunction("x + y", type, 2, [](auto& n) { return n.unlessOverflowing(n.x + n.y); }),
               integerFunction("x - y", type, 2, [](auto& n) { return n.unlessOverflowing(n.x - n.y); }),
               integerFunction("x * y", type, 2, [](auto& n) { return n.unlessOverflowing(n.product()); }),
               integerFunction("x / y", type, 2, [](auto& n) { return n.canDivide() ? Answer(n.x / n.y) : Answer(); }),
               integerFunction("x % y", type, 2, [](auto& n) { return n.canDivide() ? Answer(n.x % n.y) : Answer(); }),
               integerFunction("x & y", type, 2, [](auto& n) -> Answer { return n.x & n.y; }),
               integerFunction("x | y", type, 2, [](auto& n) -> Answer { return n.x | n.y; }),
               integerFunction("x ^ y", type, 2, [](auto& n) -> Answer { return n.x ^ n.y; }),
               integerFunction("-x", type, 1, [](auto& n) { return n.unlessOverflowing(-n.x); }),
               integerFunction("~x", type, 1, [](auto& n) -> Answer { return ~n.x; }),
           }
           + shift("x << y", type, true) + shift("x >> y", type, false);
}

} // namespace clgauge::conformance
