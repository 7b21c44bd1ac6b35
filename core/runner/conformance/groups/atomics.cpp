#include "core/runner/conformance/groups/atomics.h"

#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"
#include "core/runner/conformance/judging/tally.h"

namespace clgauge::conformance {
namespace {

Whole valueAfter(Atomic operation, Whole x, Whole y, Whole z)
{
    switch (operation) {
    case Atomic::Add:
        return x + y;
    case Atomic::Subtract:
        return x - y;
    case Atomic::Increment:
        return x + 1;
    case Atomic::Decrement:
        return x - 1;
    case Atomic::Min:
        return std::min(x, y);
    case Atomic::Max:
        return std::max(x, y);
    case Atomic::And:
        return x & y;
    case Atomic::Or:
        return x | y;
    case Atomic::Xor:
        return x ^ y;
    case Atomic::CompareExchange:
        return x == z ? y : x;
    case Atomic::Exchange:
        break;
    }
    return y;
}

} // namespace

Function atomicFunction(Atomic operation, Type type)
{
    const bool takesOperand = operation != Atomic::Increment && operation != Atomic::Decrement;
    const int arguments = operation == Atomic::CompareExchange ? 3 : 1 + takesOperand;
    Function function = functionOf("atomic", type, arguments, [=](Arguments x, Results r) {
        if (isFloat(type))
            return r[0].rounded(x[0].real()), r[1].rounded(x[1].real());
        const Whole after = valueAfter(operation, x[0].whole(), x[takesOperand].whole(), x.back().whole());
        // The older functions do not say what a signed overflow does.
        if (!isSigned(type) || after == Number::wrapped(type, after).whole())
            r[0].whole(x[0].whole()), r[1].whole(after);
    });
    function.results = {{type}, {type}};
    function.form = Function::Form::Scalar;
    return function;
}

Trial Contention::trial(const QString& call) const
{
    Trial trial{.call = call, .input = QByteArray(8, 0), .output = QByteArray(bytesOf(word), 0)};
    trial.items = qint64{groups} * trial.groupSize;
    trial.outputBytes = (1 + trial.items + rounds) * bytesOf(word);
    Number{Type::UInt, rounds}.storeAt(trial.input, 0);
    Number{Type::UInt, start}.storeAt(trial.input, 4);
    Number{word, start}.storeAt(trial.output, 0);
    Accepted sum(word);
    sum.whole(start + trial.items + surplus);
    trial.judge = [sum, items = static_cast<int>(trial.items)](const QByteArray&, Tally& tally) {
        tally.check(sum, {.terms = 1 + items}, [&] {
            return Circumstances{QStringLiteral("%1 × %2").arg(items).arg(rounds), "Σ"};
        });
    };
    return trial;
}

} // namespace clgauge::conformance
