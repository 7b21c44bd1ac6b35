#pragma once

#include "core/runner/opencl/runtime/session.h"
#include "core/runner/opencl/suite/correctness/running/check.h"

#include <QThreadPool>

#include <future>

namespace clgauge::opencl {

// Carries out checks in few large programs, and reports each function's outcome as soon as it is known. A program that
// does not build, or that has cost the engine an earlier runner, is split until its culprits stand alone.
class CheckRun
{
public:
    CheckRun(Session& session, const protocol::Measure& request, QString prologue);
    ~CheckRun();
    Q_DISABLE_COPY_MOVE(CheckRun)

    QList<FunctionOutcome> run(Checks checks);

private:
    using Batch = std::span<const Check>;

    // A batch's program.
    struct Built {
        CheckSource source;
        Program program;
        QStringList functions;
        QSet<std::pair<QString, int>> launched; // Kernels, with their group sizes.
    };

    void settle(Batch batch);
    void split(Batch batch);
    Built build(Batch batch, const QStringList& suspects);
    FunctionOutcome outcomeOf(const Check& check, const QList<Launch>& launches, Built& built);
    // With the smallest program that is still wrong as its example. Its counts stay those of the whole one.
    FunctionOutcome withLeastCase(FunctionOutcome outcome, const Check& check);
    QByteArray outputOf(const Case& chosen, conformance::Trial& trial, Built& built, const QStringList& suspects);
    void reportFailure(const Check& check, Status status, const SavedText& note, const QString& log);
    void report(const FunctionOutcome& outcome);
    void addKernel(ReducedCase& reduced, const Check& check, const QList<Case>& cases) const;
    const protocol::Loss* lossOf(const QStringList& functions) const;

    Session& m_session;
    const protocol::Measure& m_request;
    QString m_prologue;
    QThreadPool m_pool;
    std::map<QString, std::shared_future<QList<Launch>>> m_launches;
    QList<FunctionOutcome> m_outcomes;
    std::chrono::nanoseconds m_timeForReducing = std::chrono::seconds(40);
    int m_vainRetrials = 0;
    bool m_emptyKernelWorks = false;
};

} // namespace clgauge::opencl
