#include "core/runner/vulkan/suite/correctness/conformancetest.h"

#include "core/runner/conformance/judging/layout.h"
#include "core/runner/conformance/judging/tally.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace clgauge::vulkan {
namespace {

using namespace conformance;

quint32 caseNumberOf(const QString& expression, const Shader& shader)
{
    if (expression.isEmpty())
        return 0;
    const QRegularExpression line(R"(CASE\((\d+), )" + QRegularExpression::escape(expression) + R"(\)\n)");
    const QRegularExpressionMatch match = line.match(shader.attempt.source);
    if (!match.hasMatch())
        throw Error(QStringLiteral("%1 has no case for %2.").arg(shader.attempt.program, expression));
    return match.captured(1).toUInt();
}

Constants inGroupsOf(qint64 groupSize, const Check& check)
{
    return check.constants.with(Define("GROUP"), groupSize);
}

// Makes the outcome's case, or else the check's first trial, one that can be launched without clgauge.
FunctionOutcome withShader(FunctionOutcome outcome, const Check& check)
{
    if (!outcome.reduced)
        outcome.reduced = reducedCaseOf(check.trials().first(), 0);
    ReducedCase& reduced = *outcome.reduced;
    const Shader shader = Shader::of(check.file, inGroupsOf(reduced.localSize, check));
    const quint32 number = caseNumberOf(check.expression, shader);
    reduced.source = shader.attempt.source;
    reduced.options = shader.attempt.options;
    reduced.kernel = shader.entryPoint;
    reduced.shader = {PackedCode::of(shader.spirv),
                      shader.settings,
                      {number, reduced.input.size() / reduced.globalSize, reduced.outputBytes / reduced.globalSize}};
    if (outcome.log.isEmpty() && !check.expression.isEmpty())
        outcome.log = QStringLiteral("%1 %2: CASE(%3, %4)")
                          .arg(check.file, reduced.options, QString::number(number), check.expression);
    return outcome;
}

QByteArray outputOf(Session& session, const Check& check, const Trial& trial)
{
    const Program program = session.build(check.file, inGroupsOf(trial.groupSize, check));
    const auto inWords = [](const QByteArray& bytes, qint64 size) {
        std::vector<quint32> words(size / 4 + 2);
        std::memcpy(words.data(), bytes.data(), bytes.size());
        return words;
    };
    const std::vector<quint32> input = inWords(trial.input, trial.input.size());
    const std::vector<quint32> output = inWords(trial.output, trial.outputBytes);
    const QList<Buffer> buffers = session.scratch({4 * std::ssize(input), 4 * std::ssize(output), 4 * trial.items});
    session.write(buffers[0], input);
    session.write(buffers[1], output);
    session
        .kernel(program, trial.items / trial.groupSize, buffers[0], buffers[1], buffers[2],
                caseNumberOf(check.expression, program.shader), static_cast<quint32>(trial.input.size() / trial.items),
                static_cast<quint32>(trial.outputBytes / trial.items))
        .enqueue();
    QByteArray found(trial.outputBytes, '\0');
    session.readBytes(buffers[1], 0, found.data(), found.size());
    return found;
}

FunctionOutcome outcomeUnlessLost(Session& session, const Check& check, const QList<protocol::Loss>& losses)
{
    const auto loss = std::ranges::find(losses, QStringList{check.function}, &protocol::Loss::suspects);
    if (loss != losses.end())
        return withShader({.function = check.function,
                           .status = loss->status,
                           .note = loss->note,
                           .log = loss->log.left(FunctionOutcome::maxLogCharacters)},
                          check);
    return outcomeOf(session, check);
}

} // namespace

FunctionOutcome outcomeOf(Session& session, const Check& check)
{
    Tally tally(check.function);
    try {
        for (const Trial& trial : check.trials())
            tally.judge(trial, outputOf(session, check, trial));
    } catch (const Failure& failure) {
        return withShader({.function = check.function, .status = failure.status, .note = failure.note}, check);
    }
    return tally.outcome().hasFailed() ? withShader(tally.outcome(), check) : tally.outcome();
}

Check Check::of(const Function& function, const QString& typeName, const QString& file, const Constants& constants)
{
    const QString name = function.name + ", " + typeName;
    return {name, file, constants, function.name, [=] {
                return QList{trialOf(name, Layout(function, {}), std::make_shared<Table>(Table::of(function, {})))};
            }};
}

ConformanceTest::ConformanceTest(const TestInfo& info, Family family)
    : Test(info)
    , m_family(std::move(family))
{
}

void ConformanceTest::compile(Session& session, int /*revision*/) const
{
    for (const Check& check : m_family(session.facts()))
        session.build(check.file, inGroupsOf(Trial().groupSize, check));
}

void ConformanceTest::run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const
{
    Checks checks = m_family(session.facts());
    checks.removeIf([&](const Check& check) { return request.settled.contains(check.function); });

    const auto acquit = qScopeGuard([&] { session.setSuspects({}); });
    QList<FunctionOutcome> outcomes;
    for (const Check& check : std::as_const(checks)) {
        session.setSuspects({check.function});
        outcomes << outcomeUnlessLost(session, check, request.losses);
        session.announcer().report(outcomes.last());
    }
    session.announcer().reportAllSettled();
    measured.reading = Reading::of(outcomes);
    // The engine has them already.
    measured.reading.functions.clear();
}

QString glslName(Type type)
{
    if (bytesOf(type) == 4 || type == Type::Double)
        return nameOf(type);
    const QString stem = isSigned(type) ? "int" : "uint";
    return QStringLiteral("%1%2_t").arg(isFloat(type) ? "float" : stem).arg(bitCountOf(type));
}

QList<Type> numberTypesOf(const DeviceFacts& facts)
{
    using enum Type;
    QList<Type> types{Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double};
    types.removeIf([&](Type type) {
        const Support support = isFloat(type) ? facts.supportOf(type == Half ? Feature::Halves : Feature::Doubles)
                                              : facts.supportOfIntegers(bitCountOf(type));
        return type != Float && support.level == Support::Level::Missing;
    });
    return types;
}

Check arithmeticCheck(const Function& function, Type type)
{
    return Check::of(function, glslName(type), isFloat(type) ? "math.comp" : "integer.comp",
                     Constants().with(define::bits, bitCountOf(type)).with(Define("SIGNED"), isSigned(type)));
}

bool isOrdinary(Type type, Real value)
{
    if (!isFloat(type) || value == 0)
        return true;
    // Nor of what a result's error could push beyond the normal numbers.
    return std::abs(value) >= 2 * FloatFormat::of(type).smallestNormal() && std::abs(value) <= highestOf(type) / 2;
}

void acceptRounded(Accepted& result, Real exact)
{
    if (!isOrdinary(result.type(), exact))
        return;
    for (const Rounding rounding : {Rounding::NearestEven, Rounding::Up, Rounding::Down})
        result.rounded(exact, rounding);
    if (exact == 0)
        result.eitherZero();
}

} // namespace clgauge::vulkan
