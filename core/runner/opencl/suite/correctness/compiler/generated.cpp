#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/programs/interpreter.h"
#include "core/runner/conformance/programs/programtext.h"
#include "core/runner/conformance/programs/vectorprograms.h"
#include "core/runner/opencl/suite/correctness/compiler/compilerchecks.h"

namespace clgauge::opencl {
namespace {

using conformance::RandomProgram;

constexpr int scalarProgramsPerType = 24;

Check scalarCheck(const QString& name, const RandomProgram& program, const Profile& profile)
{
    const auto reference = [=](conformance::Arguments x, conformance::Results r) {
        r[0].whole(conformance::interpret(program, {{{{x[0].bits}, {x[1].bits}, {x[2].bits}}}})[0][0]);
    };
    Check check = checkOf(functionOf(name, program.type, 3, reference), profile, {{{}, inOpenClC(program)}});
    check.weight = 8;
    return check;
}

Check vectorCheck(const QString& name, const RandomProgram& program)
{
    const QString type = typeText(program.type, program.lanes);
    const QString call = name + u'(' + type + u')';
    QString code =
        QStringLiteral("__global const %1* arguments = (__global const %1*)in + 3 * i;\nconst %1 x = arguments[0], y = "
                       "arguments[1], z = arguments[2];\n__global %1* r = (__global %1*)out + i;\n")
            .arg(type)
        + inOpenClC(program);
    const Case whole =
        program.isLong
            ? Case{Frame::of("longProgram", name, {{"VECTOR", type}, {"// BODY", code.replace(u'\n', "\n    ")}})}
            : Case{Frame::of("calls"), code};
    return {.function = call,
            .cases = {whole},
            .launches =
                [=] {
                    return QList<Launch>{{0, trialOf(call, program)}};
                },
            .weight = program.isLong ? aProgramOfItsOwn : 5 * program.lanes,
            .since = 2};
}

Check reducibleCheck(const QString& name, const RandomProgram& program, const Profile& profile)
{
    const auto checkOfProgram = [=](const RandomProgram& each) {
        return each.lanes == 1 ? scalarCheck(name, each, profile) : vectorCheck(name, each);
    };
    Check check = checkOfProgram(program);
    check.reduce = [=](const auto& attempt) {
        reduced(program, [&](const RandomProgram& smaller) { return attempt(checkOfProgram(smaller)); });
    };
    return check;
}

} // namespace

Checks generatedChecks(const Profile& profile)
{
    Checks checks;
    for (const Type type : {Type::UInt, Type::ULong}) {
        for (int number = 1; number <= scalarProgramsPerType && profile.types.contains(type); ++number)
            checks << reducibleCheck("generated" + QString::number(number),
                                     conformance::shortProgram(type, 1, number + bitCountOf(type)), profile);
    }
    for (const auto& [name, program] : conformance::vectorPrograms()) {
        if (profile.types.contains(program.type))
            checks << reducibleCheck(name, program, profile);
    }
    return checks;
}

} // namespace clgauge::opencl
