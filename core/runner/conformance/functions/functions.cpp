#include "core/runner/conformance/functions/functions.h"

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

} // namespace clgauge::conformance
