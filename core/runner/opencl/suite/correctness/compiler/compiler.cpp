#include "core/runner/conformance/functions/functions.h"
#include "core/runner/opencl/suite/correctness/compiler/compilerchecks.h"
#include "core/runner/opencl/suite/correctness/conformancetest.h"

namespace clgauge::opencl {
namespace {

namespace onhost {
#include "kernels/opencl/correctness/aggregates.cl"
#include "kernels/opencl/correctness/controlflow.cl"
} // namespace onhost

Check plainCodeCheck(const char* file, const char* name, uint (*onHost)(uint, uint, uint), const Profile& profile)
{
    const auto reference = [=](conformance::Arguments x, conformance::Results r) {
        r[0].bits(onHost(x[0].bits, x[1].bits, x[2].bits));
    };
    Check check = checkOf(functionOf(name, Type::UInt, 3, reference), profile, {{}});
    check.definitions = kernelPart(file, name);
    check.weight = 8;
    return check;
}

// Sixteen results, one for each constant.
Check byConstants(const QString& operation, Type type, const QList<conformance::Whole>& constants,
                  const Profile& profile)
{
    using namespace conformance;
    const Functions operators = integerOperators(type);
    const Function binary = *std::ranges::find(operators, QStringLiteral("x %1 y").arg(operation), &Function::name);
    Function function =
        functionOf(QStringLiteral("x %1 constant").arg(operation), type, 1, [=](Arguments x, Results r) {
            for (qsizetype lane = 0; lane < constants.size(); ++lane)
                binary.reference(std::array{x[0], Number::wrapped(type, constants[lane])}, r.subspan(lane, 1));
        });
    function.results = {{type, 16}};
    QStringList statements;
    for (const Whole constant : constants) {
        const Number number = Number::wrapped(type, constant);
        statements << QStringLiteral("(*r).s%1 = x %2 (%3)%4;")
                          .arg(QString::number(statements.size(), 16), operation, typeText(type),
                               QStringLiteral("0x%1u").arg(number.bits, 0, 16));
    }
    Check check = checkOf(function, profile, {{{}, statements.join(u'\n')}});
    check.weight = 3;
    return check;
}

Checks compilerChecks(const Session&, const Dialect& dialect)
{
    const Profile& profile = dialect.profile;
    return plainCodeChecks(profile) + memoryChecks(profile) + constantOperandChecks(profile) + generatedChecks(profile)
           + workGroupChecks();
}

} // namespace

Checks plainCodeChecks(const Profile& profile)
{
#define CLGAUGE_PLAIN(file, name) plainCodeCheck(file, #name, onhost::name, profile)
    return {
        CLGAUGE_PLAIN("controlflow.cl", denseSwitch),      CLGAUGE_PLAIN("controlflow.cl", sparseSwitch),
        CLGAUGE_PLAIN("controlflow.cl", nestedLoopExits),  CLGAUGE_PLAIN("controlflow.cl", jumps),
        CLGAUGE_PLAIN("controlflow.cl", countersThatWrap), CLGAUGE_PLAIN("controlflow.cl", shortCircuits),
        CLGAUGE_PLAIN("controlflow.cl", valuesThatSwap),   CLGAUGE_PLAIN("controlflow.cl", promotions),
        CLGAUGE_PLAIN("aggregates.cl", privateArray),      CLGAUGE_PLAIN("aggregates.cl", privateBytes),
        CLGAUGE_PLAIN("aggregates.cl", privateSort),       CLGAUGE_PLAIN("aggregates.cl", paddedStructs),
        CLGAUGE_PLAIN("aggregates.cl", packedStructs),     CLGAUGE_PLAIN("aggregates.cl", unions),
        CLGAUGE_PLAIN("aggregates.cl", privateAliases),
    };
#undef CLGAUGE_PLAIN
}

Checks constantOperandChecks(const Profile& profile)
{
    Checks checks;
    for (const Type type : profile.integerTypes()) {
        const int bits = bitCountOf(type);
        const conformance::Whole top = conformance::Whole{1} << (bits - 1);
        // Not -1, by which the lowest number cannot be divided.
        const QList<conformance::Whole> divisors{1,   2,  3,  5,  7,       10,      16,  19,
                                                 100, -2, -3, -8, top / 2, top - 1, top, top + 1};
        const QList<conformance::Whole> counts{0, 1, 7, 8, 9, 15, 16, 24, 31, 32, 33, 47, 63, 64, 65, -1};
        checks << byConstants("/", type, divisors, profile) << byConstants("%", type, divisors, profile)
               << byConstants("<<", type, counts, profile) << byConstants(">>", type, counts, profile);
    }
    return checks;
}

void addCompilerChecks(Suite& suite)
{
    suite.add<ConformanceTest>("correctness.compiler", compilerChecks);
}

} // namespace clgauge::opencl
