#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {
namespace {

using Relation = bool (*)(const Number& x, const Number& y);

// True is the int 1 for scalars, and all bits set in a lane of the same size for vectors.
Functions relation(const char* name, Type type, int arguments, Relation holds)
{
    Function scalar =
        functionOf(name, type, arguments, [=](Arguments x, Results r) { r[0].whole(holds(x.front(), x.back())); });
    scalar.results = {{Type::Int}};
    scalar.form = Function::Form::Scalar;
    Function vector = functionOf(name, type, arguments,
                                 [=](Arguments x, Results r) { r[0].whole(holds(x.front(), x.back()) ? -1 : 0); });
    vector.results = {{integerType(bytesOf(type), true)}};
    vector.form = Function::Form::Vector;
    return {scalar, vector};
}

bool hasTopBit(const Number& x)
{
    return x.bits >> (bitCountOf(x.type) - 1);
}

// x and y of the type, and z of an integer type of its size.
Functions selection(const char* name, Type type, Type conditionType, bool takesSecondIfSet)
{
    Functions functions;
    for (const auto form : {Function::Form::Scalar, Function::Form::Vector}) {
        const auto reference = [=](Arguments x, Results r) {
            const bool isSet = form == Function::Form::Scalar ? x[2].bits != 0 : hasTopBit(x[2]);
            r[0].rounded(x[isSet == takesSecondIfSet ? 1 : 0].real());
        };
        const auto inputs = [=] {
            return everyPair(everyPair(chiefEdgesOf(type), 1, chiefEdgesOf(type)), 2, chiefEdgesOf(conditionType));
        };
        functions << Function{name, {{type}, {type}, {conditionType}}, {{type}}, inputs, reference, form};
    }
    return functions;
}

void acceptBitSelection(Arguments x, Results r)
{
    const Number chosen{x[0].type, (x[0].bits & ~x[2].bits) | (x[1].bits & x[2].bits)};
    // Floating-point registers need not keep every pattern.
    if (!chosen.isSpecial() && std::ranges::none_of(x, &Number::isSpecial))
        r[0].bits(chosen.bits);
}

Function acrossLanes(const char* name, Type type, int lanes, bool needsAll)
{
    const auto inputs = [=] {
        // Rows in which all lanes agree, or all but one.
        const Bits top = Bits{1} << (bitCountOf(type) - 1);
        Dice dice(5);
        Rows rows;
        for (int row = 0; row < 8 * (lanes + 1); ++row) {
            for (int lane = 0; lane < lanes; ++lane)
                rows.push_back((dice.ofAnyLength(type) & ~top) | ((row % 2 == 0) == (lane == row / 8) ? top : 0));
        }
        return rows;
    };
    const auto reference = [=](Arguments x, Results r) {
        r[0].whole(needsAll ? std::ranges::all_of(x, hasTopBit) : std::ranges::any_of(x, hasTopBit));
    };
    return {name, {{type, lanes}}, {{Type::Int}}, inputs, reference, Function::Form::Scalar};
}

Functions floatTests(Type type)
{
    return relation("islessgreater", type, 2, [](auto& x, auto& y) { return std::islessgreater(x.real(), y.real()); })
           + relation("isordered", type, 2, [](auto& x, auto& y) { return !std::isunordered(x.real(), y.real()); })
           + relation("isunordered", type, 2, [](auto& x, auto& y) { return std::isunordered(x.real(), y.real()); })
           + relation("isfinite", type, 1, [](auto& x, auto&) { return std::isfinite(x.real()); })
           + relation("isinf", type, 1, [](auto& x, auto&) { return std::isinf(x.real()); })
           + relation("isnan", type, 1, [](auto& x, auto&) { return std::isnan(x.real()); })
           + relation("x != x", type, 1, [](auto& x, auto&) { return std::isnan(x.real()); })
           + relation("isnormal", type, 1, [](auto& x, auto&) { return !x.isSpecial(); })
           + relation("signbit", type, 1, [](auto& x, auto&) { return hasTopBit(x); });
}

} // namespace

Functions relationalFunctions(Type type)
{
    struct Comparison {
        const char* expression;
        const char* function;
        Relation holds;
    };
    const std::array<Comparison, 6> comparisons{{
        {"x == y", "isequal", [](auto& x, auto& y) { return x.real() == y.real(); }},
        {"x != y", "isnotequal", [](auto& x, auto& y) { return x.real() != y.real(); }},
        {"x < y", "isless", [](auto& x, auto& y) { return x.real() < y.real(); }},
        {"x <= y", "islessequal", [](auto& x, auto& y) { return x.real() <= y.real(); }},
        {"x > y", "isgreater", [](auto& x, auto& y) { return x.real() > y.real(); }},
        {"x >= y", "isgreaterequal", [](auto& x, auto& y) { return x.real() >= y.real(); }},
    }};
    Functions functions;
    for (const Comparison& comparison : comparisons) {
        functions << relation(comparison.expression, type, 2, comparison.holds);
        if (isFloat(type))
            functions << relation(comparison.function, type, 2, comparison.holds);
    }
    functions << functionOf("bitselect", type, 3, acceptBitSelection)
              << selection("select", type, integerType(bytesOf(type), true), true)
              << selection("select", type, integerType(bytesOf(type), false), true)
              << selection("z ? x : y", type, integerType(bytesOf(type), true), false);
    if (isFloat(type))
        return functions + floatTests(type);

    functions << relation("x && y", type, 2, [](auto& x, auto& y) { return x.bits && y.bits; })
              << relation("x || y", type, 2, [](auto& x, auto& y) { return x.bits || y.bits; })
              << relation("!x", type, 1, [](auto& x, auto&) { return !x.bits; });
    for (const int lanes : {1, 2, 3, 4, 8, 16}) {
        if (isSigned(type))
            functions << acrossLanes("any", type, lanes, false) << acrossLanes("all", type, lanes, true);
    }
    return functions;
}

} // namespace clgauge::conformance
