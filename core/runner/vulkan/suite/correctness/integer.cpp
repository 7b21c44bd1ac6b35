#include "core/runner/conformance/functions/functions.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

namespace clgauge::vulkan {
namespace {

using namespace conformance;

Whole reversedWord(Whole x)
{
    Whole reversed = 0;
    for (int bit = 0; bit < 32; ++bit)
        reversed = reversed << 1 | (x >> bit & 1);
    return reversed;
}

// Unlike OpenCL's, signed integers wrap around.
Functions glslIntegerFunctions(Type type)
{
    using Answer = std::optional<Whole>;
    const int bits = bitCountOf(type);
    Functions functions;
    const auto add = [&](const char* expression, int arguments,
                         const std::function<Answer(Whole, Whole, Whole)>& compute) {
        functions << functionOf(expression, type, arguments, [=](Operands x, Results r) {
            if (const Answer answer = compute(x.front().whole(), x[x.size() / 2].whole(), x.back().whole()))
                r[0].whole(*answer);
        });
    };
    const auto product = [](Whole x, Whole y) {
        return static_cast<Whole>(static_cast<__uint128_t>(x) * static_cast<__uint128_t>(y));
    };
    const auto fits = [type](Whole value) { return Number::wrapped(type, value).whole() == value; };
    const auto isShift = [bits](Whole y) { return y >= 0 && y < bits; };
    add("x + y", 2, [](Whole x, Whole y, Whole) { return x + y; });
    add("x - y", 2, [](Whole x, Whole y, Whole) { return x - y; });
    add("x * y", 2, [=](Whole x, Whole y, Whole) { return product(x, y); });
    add("x & y", 2, [](Whole x, Whole y, Whole) { return x & y; });
    add("x | y", 2, [](Whole x, Whole y, Whole) { return x | y; });
    add("x ^ y", 2, [](Whole x, Whole y, Whole) { return x ^ y; });
    add("-x", 1, [](Whole x, Whole, Whole) { return -x; });
    add("~x", 1, [](Whole x, Whole, Whole) { return ~x; });
    add("x / y", 2, [=](Whole x, Whole y, Whole) { return y != 0 && fits(x / y) ? Answer(x / y) : Answer(); });
    add("x % y", 2, [](Whole x, Whole y, Whole) { return x >= 0 && y > 0 ? Answer(x % y) : Answer(); });
    add("x << y", 2, [=](Whole x, Whole y, Whole) { return isShift(y) ? Answer(x << y) : Answer(); });
    add("x >> y", 2, [=](Whole x, Whole y, Whole) { return isShift(y) ? Answer(x >> y) : Answer(); });
    add("min(x, y)", 2, [](Whole x, Whole y, Whole) { return std::min(x, y); });
    add("max(x, y)", 2, [](Whole x, Whole y, Whole) { return std::max(x, y); });
    add("clamp(x, y, z)", 3, [](Whole x, Whole y, Whole z) { return y <= z ? Answer(std::clamp(x, y, z)) : Answer(); });
    if (isSigned(type)) {
        add("abs(x)", 1, [=](Whole x, Whole, Whole) { return fits(-x) ? Answer(std::max(x, -x)) : Answer(); });
        add("sign(x)", 1, [](Whole x, Whole, Whole) { return (x > 0) - (x < 0); });
    }
    if (bits != 32)
        return functions;
    add("bitCount(x)", 1, [](Whole x, Whole, Whole) { return std::popcount(static_cast<quint32>(x)); });
    add("findLSB(x)", 1, [](Whole x, Whole, Whole) { return x == 0 ? -1 : std::countr_zero(static_cast<quint32>(x)); });
    add("findMSB(x)", 1,
        [](Whole x, Whole, Whole) { return 31 - std::countl_zero(static_cast<quint32>(x < 0 ? ~x : x)); });
    add("mulHigh(x, y)", 2, [](Whole x, Whole y, Whole) { return x * y >> 32; });
    add("bitfieldReverse(x)", 1, [](Whole x, Whole, Whole) { return reversedWord(x); });
    return functions;
}

Checks integerChecks(const DeviceFacts& facts)
{
    Checks checks;
    for (const Type type : numberTypesOf(facts)) {
        for (const Function& function : isFloat(type) ? Functions() : glslIntegerFunctions(type))
            checks << arithmeticCheck(function, type);
    }
    return checks;
}

} // namespace

void addIntegerChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.integer", integerChecks);
}

} // namespace clgauge::vulkan
