#include "core/runner/conformance/functions/functions.h"

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {

Function functionOf(const QString& name, Type type, int arguments, std::function<void(Arguments, Results)> reference)
{
    return {name,
            QList<Operand>(arguments, {type}),
            {{type}},
            [=] { return isFloat(type) ? floatInputs(type, arguments) : integerInputs(type, arguments); },
            std::move(reference)};
}

std::function<Rows()> everydayInputs(const Function& function, int lowExponent, int highExponent)
{
    return [=, count = 512 * function.arguments.size()] {
        Dice dice(18);
        Rows rows;
        while (std::ssize(rows) < count)
            rows.push_back(Number::rounded(Type::Float, std::abs(dice.scaled(lowExponent, highExponent))).bits);
        return rows;
    };
}

} // namespace clgauge::conformance
