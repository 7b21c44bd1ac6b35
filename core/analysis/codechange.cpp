#include "core/analysis/codechange.h"

namespace clgauge {
namespace {

QList<CodeChange::Step> stepsBetween(const KernelCode& before, const KernelCode& after, bool areSteady)
{
    QList<CodeChange::Step> steps;
    for (const CodeFact fact : everyCodeFact) {
        const auto first = factOf(before, fact);
        const auto second = factOf(after, fact);
        if (first && second && first != second && (areSteady || fact != CodeFact::Size))
            steps.append({fact, *first, *second});
    }
    return steps;
}

CodeChange::Kind kindBetween(const KernelCode& before, const KernelCode& after)
{
    using enum CodeChange::Kind;
    if (before.hash.isEmpty() || after.hash.isEmpty() || before.isMachineCode != after.isMachineCode)
        return Untold;
    if (before.hash != after.hash)
        return Changed;
    return after.isMachineCode ? Same : SameIntermediate;
}

// Spills first, and then the longest kernel, which is likely to be where the time goes.
std::pair<bool, qint64> weightOf(const KernelCode& before, const KernelCode& after)
{
    return {before.spillBytes != after.spillBytes || before.spillInstructions != after.spillInstructions,
            after.codeBytes.value_or(0)};
}

} // namespace

std::optional<qint64> factOf(const KernelCode& kernel, CodeFact fact)
{
    return std::array{kernel.registers,  kernel.spillBytes, kernel.spillInstructions, kernel.scalarRegisters,
                      kernel.localBytes, kernel.codeBytes,  kernel.privateBytes}
        .at(static_cast<std::size_t>(fact));
}

CodeChange CodeChange::between(const TestResult& before, const TestResult& after)
{
    if (!before.code || !after.code || before.code->kernels.isEmpty() || after.code->kernels.isEmpty())
        return {};
    const QList<KernelCode>& earlier = before.code->kernels;
    const bool areSteady = before.code->isSteady && after.code->isSteady;

    CodeChange change;
    QList<Kind> kinds;
    std::pair<bool, qint64> heaviest{false, -1};
    for (const KernelCode& kernel : after.code->kernels) {
        const auto old = std::ranges::find(earlier, kernel.name, &KernelCode::name);
        if (old == earlier.end() || old->inputHash != kernel.inputHash) {
            const bool hasSameShape = before.tuning && after.tuning && before.tuning->shape == after.tuning->shape;
            return {hasSameShape ? Kind::OtherSource : Kind::OtherShape};
        }
        kinds << (areSteady ? kindBetween(*old, kernel) : Kind::Untold);
        const QList<Step> steps = stepsBetween(*old, kernel, areSteady);
        if (!steps.isEmpty() && weightOf(*old, kernel) > heaviest) {
            heaviest = weightOf(*old, kernel);
            change.steps = steps;
            change.kernel = after.code->kernels.size() > 1 ? kernel.name : QString();
        }
    }
    // One kernel that has changed is a change, but all must be the same for the code to be.
    for (const Kind kind : {Kind::Same, Kind::SameIntermediate, Kind::Untold, Kind::Changed}) {
        if (kinds.contains(kind))
            change.kind = kind;
    }
    if (change.kind == Kind::Same && earlier.size() != kinds.size())
        change.kind = Kind::Untold;
    return change;
}

} // namespace clgauge
