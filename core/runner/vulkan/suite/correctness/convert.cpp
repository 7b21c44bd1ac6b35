#include "core/runner/conformance/functions/functions.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

namespace clgauge::vulkan {
namespace {

using namespace conformance;

Function glslConversion(const QString& expression, Type from, Type to)
{
    Function function = conversion(from, to, {}, false);
    function.name = expression;
    function.reference = [=, toInteger = function.reference](Operands x, Results r) {
        if (!isOrdinary(from, x[0].real()))
            return;
        if (isFloat(to))
            acceptRounded(r[0], x[0].real());
        else if (isFloat(from))
            toInteger(x, r);
        else
            r[0].whole(x[0].whole());
    };
    return function;
}

// Between each type and those of 32 bits, which every device has.
Checks conversionChecks(const DeviceFacts& facts)
{
    Checks checks;
    for (const Type type : numberTypesOf(facts)) {
        for (const auto& [other, argument] :
             {std::pair(Type::Int, "T(anInt)"), {Type::UInt, "T(aUint)"}, {Type::Float, "T(aFloat)"}}) {
            const auto add = [&](const QString& expression, Type from, Type to) {
                checks << arithmeticCheck(glslConversion(expression, from, to), type);
                checks.last().function = QStringLiteral("%1(%2)").arg(glslName(to), glslName(from));
            };
            if (other != type)
                add(nameOf(other) + "(x)", type, other);
            if (bytesOf(type) != 4)
                add(argument, other, type);
        }
    }
    return checks;
}

} // namespace

void addConversionChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.convert", conversionChecks);
}

} // namespace clgauge::vulkan
