#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/judging/tally.h"
#include "core/runner/opencl/suite/correctness/compiler/compilerchecks.h"

namespace clgauge::opencl {
namespace {

constexpr uint groupCheckItems = 512;

using Lanes = std::vector<uint>;

// The host's view of one work-group of a kernel in workgroups.cl.
struct HostGroup {
    const Lanes& in;
    uint number;
    uint size;

    uint own(uint self) const { return in[number * size + self]; }

    // All work-items take this step before any takes the next.
    template<typename Step>
    Lanes each(const Step& step) const
    {
        Lanes values;
        for (uint self = 0; self < size; ++self)
            values.push_back(step(self));
        return values;
    }
};

Lanes afterDivergentLoop(const HostGroup& group)
{
    const Lanes shared = group.each([&](uint self) {
        uint value = group.own(self);
        for (uint steps = value >> 24; steps > 0; --steps) {
            value = value * 5 + steps;
            if (value % 97 == 0)
                break;
        }
        return value;
    });
    return group.each([&](uint self) { return shared[group.size - 1 - self] + 3 * shared[(self + 7) % group.size]; });
}

Lanes inLoop(const HostGroup& group)
{
    Lanes values = group.each([&](uint self) { return group.own(self); });
    for (uint round = 0; round < 2 + group.in[group.number] % 5; ++round) {
        for (uint& value : values) {
            while (value % 8 != 0)
                value = value * 5 + 1;
        }
        values = group.each([&](uint self) { return values[self] / 8 + values[(self + 37 * round + 1) % group.size]; });
    }
    return values;
}

Lanes inBranches(const HostGroup& group)
{
    return group.each([&](uint self) {
        const uint opposite = group.own(group.size - 1 - self);
        const uint other =
            group.number % 2 == 0 ? opposite >> opposite % 5 : ~group.own(group.size - 1 - (self + 1) % group.size);
        return (group.own(self) >> other % 5) + other;
    });
}

Lanes inFunction(const HostGroup& group)
{
    uint inner = 0;
    uint outer = 0;
    return group.each([&](uint self) { return outer += (inner += group.own(self)) >> 3; });
}

Lanes overGlobalMemory(const HostGroup& group)
{
    return group.each([&](uint self) { return group.own((group.size - self) % group.size); });
}

Lanes copiedAsynchronously(const HostGroup& group)
{
    return group.each([&](uint self) { return group.own(self) + group.in[3 * (group.size - 1 - self)]; });
}

Lanes workItemAnswers(const HostGroup& group)
{
    return group.each([&](uint self) {
        if (group.own(self) % 3 != 0)
            return 7U + 11 + 13 + 17;
        return group.number * group.size + self + 3 * self + 5 * group.number + 7 * groupCheckItems + 11 * group.size
               + 13 * (groupCheckItems / group.size) + 17;
    });
}

conformance::Trial groupTrial(const QString& name, Lanes (*onHost)(const HostGroup&))
{
    using namespace conformance;
    Lanes in(groupCheckItems);
    std::ranges::generate(in, [dice = Dice(17)]() mutable { return dice.bits(); });
    Trial trial{.call = name,
                .input = QByteArray(reinterpret_cast<const char*>(in.data()), 4 * groupCheckItems),
                .outputBytes = 4 * groupCheckItems,
                .items = groupCheckItems,
                .groupSize = 128};
    trial.judge = [in, onHost](const QByteArray&, Tally& tally) {
        const auto size = static_cast<uint>(tally.groupSize());
        qint64 item = 0;
        for (uint number = 0; number < groupCheckItems / size; ++number) {
            for (const uint value : onHost({in, number, size})) {
                Accepted accepted(Type::UInt);
                accepted.bits(value);
                tally.check(accepted, {4 * item}, [&] {
                    return Circumstances{QString::number(in[item]), QStringLiteral("[%1]").arg(item)};
                });
                ++item;
            }
        }
    };
    return trial;
}

} // namespace

Checks workGroupChecks()
{
    const auto check = [](const QString& name, Lanes (*onHost)(const HostGroup&)) {
        return Check{name, {{{name, kernelPart("workgroups.cl", name)}}}, [=] {
                         return QList<Launch>{{0, groupTrial(name, onHost)}};
                     }};
    };
    return {check("barrierAfterDivergentLoop", afterDivergentLoop),
            check("barriersInLoop", inLoop),
            check("barriersInBranches", inBranches),
            check("barriersInFunction", inFunction),
            check("barriersOverGlobalMemory", overGlobalMemory),
            check("asyncCopies", copiedAsynchronously),
            check("workItemFunctions", workItemAnswers)};
}

} // namespace clgauge::opencl
