#include "core/runner/opencl/suite/correctness/running/checkrun.h"

#include "core/runner/conformance/judging/tally.h"
#include "core/runner/opencl/suite/correctness/running/trialrunner.h"
#include <QDeadlineTimer>

namespace clgauge::opencl {
namespace {

// Each program has a cost of its own, but compilers slow down on long kernels: those for GPUs far sooner.
constexpr int programWeightOnCpu = 250;
constexpr int programWeightOnGpu = 80;
constexpr int programWeightOnEmulatedGpu = 12;
constexpr std::size_t partsPerSplit = 4;
constexpr int mostVainRetrials = 8;

QStringList functionsOf(std::span<const Check> checks)
{
    QStringList functions;
    for (const Check& check : checks)
        functions << check.function;
    return functions;
}

// The suspects for a launch of one function. If it takes the runner down, the fault may be that of a neighbour in the
// program, whose code a GPU's compiler can run with its lanes masked. So only a loss of it alone counts against it.
QStringList suspectsOf(const Check& check, bool hasNeighbours)
{
    return hasNeighbours ? QStringList{check.function, QStringLiteral("its neighbours")} : QStringList{check.function};
}

// The leading checks that share a program.
std::size_t batchSize(std::span<const Check> checks, int weightLeft)
{
    QSet<QString> codes;
    std::size_t count = 0;
    for (; count < checks.size() && weightLeft > 0 && checks[count].options == checks[0].options; ++count) {
        if (count > 0 && checks[count].weight == aProgramOfItsOwn)
            break;
        for (const Case& each : checks[count].cases) {
            weightLeft -= codes.contains(each.code) ? 0 : checks[count].weight;
            codes << each.code;
        }
    }
    return count;
}

} // namespace

CheckRun::CheckRun(Session& session, const protocol::Measure& request, QString prologue)
    : m_session(session)
    , m_request(request)
    , m_prologue(std::move(prologue))
{
}

CheckRun::~CheckRun()
{
    m_pool.clear();
}

QList<FunctionOutcome> CheckRun::run(Checks checks)
{
    const bool isCpu = m_session.facts().isCpu;
    const int weightOnCpu = m_session.facts().isEmulatedGpu ? programWeightOnEmulatedGpu : programWeightOnCpu;
    const QSet<QString> settled(m_request.settled.begin(), m_request.settled.end());
    int number = 0;
    checks.removeIf([&](const Check& check) { return check.since > m_request.revision.value_or(check.since); });
    std::ranges::stable_sort(checks, {}, &Check::options);
    for (Batch rest(checks.constData(), checks.size()); !rest.empty();) {
        const Batch batch = rest.first(batchSize(rest, isCpu ? weightOnCpu : programWeightOnGpu));
        rest = rest.subspan(batch.size());
        if (const auto& share = m_request.share; share
                                                 && (number++ % share->count != share->index
                                                     || (isCpu && std::ranges::any_of(batch, &Check::needsAllCores))))
            continue;
        m_launches.clear();
        for (const Check& check : batch) {
            if (settled.contains(check.function))
                continue;
            const auto task = std::make_shared<std::packaged_task<QList<Launch>()>>(check.launches);
            m_launches.emplace(check.function, task->get_future());
            m_pool.start([task] { (*task)(); });
        }
        settle(batch);
    }
    m_session.announcer().reportAllSettled();
    return m_outcomes;
}

void CheckRun::settle(Batch batch)
{
    const auto isPending = [this](const Check& check) { return m_launches.contains(check.function); };
    if (std::ranges::none_of(batch, isPending))
        return;
    const QStringList functions = functionsOf(batch);
    if (const protocol::Loss* loss = lossOf(functions))
        return batch.size() > 1 ? split(batch) : reportFailure(batch[0], loss->status, loss->note, loss->log);

    std::optional<Built> built;
    try {
        built = build(batch, functions);
    } catch (const Failure& failure) {
        return batch.size() > 1 ? split(batch) : reportFailure(batch[0], failure.status, {}, failure.log);
    }
    for (const Check& check : batch) {
        if (!isPending(check))
            continue;
        if (batch.size() > 1 && (lossOf(suspectsOf(check, true)) || lossOf(suspectsOf(check, false)))) {
            settle({&check, 1});
            continue;
        }
        const FunctionOutcome outcome = outcomeOf(check, m_launches.at(check.function).get(), *built);
        // A function that is mostly wrong may be the victim of a neighbour that spoils the whole kernel.
        if (batch.size() > 1 && 2 * outcome.wrong > outcome.checked && m_vainRetrials < mostVainRetrials) {
            settle({&check, 1});
            m_vainRetrials += m_outcomes.last().hasFailed();
        } else {
            report(withLeastCase(outcome, check));
        }
    }
}

void CheckRun::split(Batch batch)
{
    // If even this fails, no function is to blame, and the failure is the whole test's.
    if (!std::exchange(m_emptyKernelWorks, true)) {
        const Check empty{.cases = {{Frame::of("calls")}}};
        Built built = build({&empty, 1}, {});
        conformance::Trial trial{.input = QByteArray(1, 0), .outputBytes = 1, .items = 32};
        outputOf(empty.cases[0], trial, built, {});
    }
    const std::size_t size = (batch.size() + partsPerSplit - 1) / partsPerSplit;
    for (std::size_t first = 0; first < batch.size(); first += size)
        settle(batch.subspan(first, std::min(size, batch.size() - first)));
}

CheckRun::Built CheckRun::build(Batch batch, const QStringList& suspects)
{
    const CheckSource source(m_prologue, batch);
    // Warnings about wide vectors would bury the errors in a log.
    const Attempt attempt{
        .program = m_request.id, .source = source.text(), .options = ("-w " + batch[0].options).trimmed()};
    m_session.announcer().announce(attempt, suspects);
    return {source, buildProgram(m_session.context(), m_session.device(), attempt), suspects};
}

FunctionOutcome CheckRun::outcomeOf(const Check& check, const QList<Launch>& launches, Built& built)
{
    Attempt attempt = built.program.attempt;
    attempt.kernel = check.cases[0].frame.name;
    const QStringList suspects = suspectsOf(check, built.functions.size() > 1);
    m_session.announcer().announce(attempt, suspects);
    conformance::Tally tally(check.function);
    std::optional<Case> worst;
    for (auto [caseIndex, trial] : launches) {
        const QByteArray output = outputOf(check.cases[caseIndex], trial, built, suspects);
        if (tally.judge(trial, output))
            worst = check.cases[caseIndex];
    }
    if (worst)
        addKernel(*tally.outcome().reduced, check, {*worst});
    return tally.outcome();
}

FunctionOutcome CheckRun::withLeastCase(FunctionOutcome outcome, const Check& check)
{
    if (outcome.status != Status::WrongResult || !check.reduce)
        return outcome;
    // A broken compiler fails many programs, which must not take all day.
    const std::chrono::nanoseconds allowed = m_timeForReducing / 2;
    const QDeadlineTimer deadline(allowed);
    const auto attempt = [&](const Check& smaller) {
        using enum conformance::Smaller;
        if (deadline.hasExpired())
            return NoTimeLeft;
        FunctionOutcome found;
        try {
            Built built = build({&smaller, 1}, {smaller.function});
            found = outcomeOf(smaller, smaller.launches(), built);
        } catch (const Failure&) {
            return Works;
        }
        if (found.hasFailed())
            std::tie(outcome.example, outcome.reduced) = std::tie(found.example, found.reduced);
        return found.hasFailed() ? StillFails : Works;
    };
    m_session.tryOptional("reducing " + check.function, [&] { check.reduce(attempt); });
    m_timeForReducing -= allowed - deadline.remainingTimeAsDuration();
    return outcome;
}

QByteArray CheckRun::outputOf(const Case& chosen, conformance::Trial& trial, Built& built, const QStringList& suspects)
{
    Attempt attempt = built.program.attempt;
    attempt.kernel = chosen.frame.name;
    TrialRunner runner(m_session, cl::Kernel(built.program.handle, qPrintable(attempt.kernel)), trial);
    // Many drivers compile at the first launch, and then any of the program's functions may be the culprit.
    if (const std::pair key(attempt.kernel, trial.groupSize); !built.launched.contains(key)) {
        built.launched << key;
        m_session.announcer().announce(attempt, built.functions);
        runner.run(-1);
        m_session.announcer().announce(attempt, suspects);
    }
    return runner.run(built.source.numberOf(chosen));
}

void CheckRun::reportFailure(const Check& check, Status status, const SavedText& note, const QString& log)
{
    FunctionOutcome outcome{
        .function = check.function, .status = status, .note = note, .log = log.left(FunctionOutcome::maxLogCharacters)};
    if (const QList<Launch>& launches = m_launches.at(check.function).get(); !launches.isEmpty()) {
        // Which of its overloads it was is not known, so all are there, and the first is run.
        outcome.reduced = reducedCaseOf(launches[0].trial, 0);
        addKernel(*outcome.reduced, check, check.cases);
    }
    report(outcome);
}

void CheckRun::report(const FunctionOutcome& outcome)
{
    m_outcomes << outcome;
    m_session.announcer().report(outcome);
}

void CheckRun::addKernel(ReducedCase& reduced, const Check& check, const QList<Case>& cases) const
{
    const Check alone{.cases = cases, .definitions = check.definitions};
    reduced.source = CheckSource(m_prologue, {&alone, 1}).text();
    reduced.options = check.options;
    reduced.kernel = cases[0].frame.name;
}

const protocol::Loss* CheckRun::lossOf(const QStringList& functions) const
{
    const auto found = std::ranges::find(m_request.losses, functions, &protocol::Loss::suspects);
    return found == m_request.losses.end() ? nullptr : &*found;
}

} // namespace clgauge::opencl
