#include "core/runner/conformance/programs/vectorprograms.h"

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"
#include "core/runner/conformance/judging/tally.h"
#include "core/runner/conformance/programs/interpreter.h"

#include <bit>

namespace clgauge::conformance {
namespace {

QString argumentsText(const RandomProgram& program, const ProgramArguments& arguments)
{
    QStringList vectors;
    for (const Lanes& argument : arguments) {
        QStringList lanes;
        for (int lane = 0; lane < program.lanes; ++lane)
            lanes << Number{program.type, argument[lane]}.text();
        vectors << u'(' + lanes.join(", ") + u')';
    }
    return vectors.join(", ");
}

void judgeGroups(const RandomProgram& program, const std::vector<ProgramArguments>& items, int vectorBytes,
                 Tally& tally)
{
    for (qint64 first = 0; first < std::ssize(items); first += tally.groupSize()) {
        const std::vector<Lanes> results =
            interpret(program, {items.begin() + first, items.begin() + first + tally.groupSize()});
        for (int i = 0; i < tally.groupSize() * program.lanes; ++i) {
            const int item = i / program.lanes;
            const int lane = i % program.lanes;
            Accepted accepted(program.type);
            accepted.bits(results[item][lane]);
            tally.check(accepted, {(first + item) * vectorBytes + lane * bytesOf(program.type)}, [&] {
                return Circumstances{argumentsText(program, items[first + item]), QStringLiteral("[%1]").arg(lane)};
            });
        }
    }
}

} // namespace

const QList<VectorProgram>& vectorPrograms()
{
    static const QList<VectorProgram> all = [] {
        using enum Type;
        using Vectors = QList<std::pair<Type, int>>;
        QList<VectorProgram> made;
        const Vectors forBoth{{UInt, 2}, {UInt, 3}, {UInt, 4}, {UInt, 4}, {ULong, 2}, {ULong, 4}};
        for (const auto& [type, lanes] : forBoth + forBoth + Vectors{{UInt, 8}, {UInt, 8}, {UInt, 16}, {ULong, 8}})
            made.append({"vectors" + QString::number(made.size() + 1), shortProgram(type, lanes, 100 + made.size())});
        for (int number = 0; const auto& [type, lanes] : Vectors{{UInt, 2}, {UInt, 4}, {ULong, 2}}) {
            ++number;
            made.append({"lengthy" + QString::number(number), longProgram(type, lanes, 200 + number)});
        }
        return made;
    }();
    return all;
}

Trial trialOf(const QString& call, const RandomProgram& program)
{
    const int laneBytes = bytesOf(program.type);
    const int vectorBytes = laneBytes * static_cast<int>(std::bit_ceil<unsigned>(program.lanes));
    Trial trial{.call = call, .items = program.isLong ? 64 : 256};
    trial.outputBytes = trial.items * vectorBytes;
    trial.output.fill(poisonByte, trial.outputBytes);
    trial.input.fill(poisonByte, 3 * trial.outputBytes);
    if (!program.isLong) {
        trial.inputBytesPerItem = 3 * vectorBytes;
        trial.outputBytesPerItem = vectorBytes;
    }

    Dice dice(1);
    const Rows edges = edgesOf(program.type);
    std::vector<ProgramArguments> items(trial.items);
    for (qint64 vector = 0; vector < 3 * trial.items; ++vector) {
        for (int lane = 0; lane < program.lanes; ++lane) {
            const Bits value = (dice.below(4) == 0 ? dice.oneOf(edges) : dice.bits()) & maskOf(program.type);
            items[vector / 3][vector % 3][lane] = value;
            Number{program.type, value}.storeAt(trial.input, vector * vectorBytes + lane * laneBytes);
        }
    }
    trial.judge = [=](const QByteArray&, Tally& tally) { judgeGroups(program, items, vectorBytes, tally); };
    return trial;
}

} // namespace clgauge::conformance
