#include "core/runner/opencl/suite/correctness/accuracy.h"

#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/judging/tally.h"
#include "core/runner/opencl/suite/correctness/running/calls.h"
#include "core/runner/opencl/suite/correctness/running/dialect.h"
#include "core/runner/opencl/suite/correctness/running/trialrunner.h"

namespace clgauge::opencl {
namespace {

struct AccuratePrograms {
    QSet<QString> files;
};

Check checkWithin(Function function, int lowExponent, int highExponent, const Profile& profile)
{
    function.inputs = conformance::everydayInputs(function, lowExponent, highExponent);
    return checkOf(function, profile, {{}});
}

Checks accuracyChecks(const QStringList& names, const Profile& profile)
{
    Checks checks;
    for (const Function& function : approximateFunctions(Type::Float, profile)) {
        if (names.contains(function.name))
            checks << checkWithin(function, -4, 3, profile);
    }
    Q_ASSERT(checks.size() == names.size());
    for (const Function& function : floatExpressions(Type::Float, profile)) {
        if (function.name == u"x * y")
            checks << checkWithin(function, -72, -66, profile);
    }
    return checks;
}

} // namespace

void expectAccurate(Session& session, const Program& timed, const QStringList& functions)
{
    QSet<QString>& accurate = session.cached<AccuratePrograms>().files;
    if (session.transcript() || accurate.contains(timed.attempt.program))
        return;
    const Dialect dialect = Dialect::of(session);
    const Checks checks = accuracyChecks(functions, dialect.profile);
    // After the timed source, so that whatever a driver does to programs that it recognises happens here too.
    const CheckSource source(timed.attempt.source, {checks.constData(), checks.constData() + checks.size()});
    const Attempt attempt{.program = timed.attempt.program,
                          .source = source.text(),
                          .options = timed.attempt.options,
                          .kernel = checks[0].cases[0].frame.name};
    session.announcer().announce(attempt);
    const Program program = buildProgram(session.context(), session.device(), attempt);
    const cl::Kernel kernel(program.handle, qPrintable(attempt.kernel));
    for (const Check& check : checks) {
        conformance::Tally tally(check.function);
        for (auto [caseIndex, trial] : check.launches())
            tally.judge(trial, TrialRunner(session, kernel, trial).run(source.numberOf(check.cases[caseIndex])));
        FunctionOutcome& outcome = tally.outcome();
        if (!outcome.reduced)
            continue;
        outcome.reduced->source = CheckSource(timed.attempt.source, {&check, 1}).text();
        outcome.reduced->options = attempt.options;
        outcome.reduced->kernel = attempt.kernel;
        throw Failure(outcome);
    }
    accurate << timed.attempt.program;
}

} // namespace clgauge::opencl
