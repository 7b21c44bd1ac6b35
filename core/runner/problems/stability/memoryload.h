#pragma once

#include "core/platform/machine.h"
#include "core/runner/harness/defines.h"
#include "core/runner/problems/stability/findings.h"
#include "core/runner/problems/stability/memoryplan.h"
#include "core/runner/problems/stability/words.h"
#include "core/runner/problems/twins/recipe.h"

#include <QSet>

#include <bit>

namespace clgauge::problems {

// Nearly all of a device's memory, gone through round and round. Each piece is checked and then written anew, so its
// words rest for a whole round. Every eighth is written once, and only read.
template<typename Binding>
class MemoryLoad
{
public:
    using Session = typename Binding::Session;

    MemoryLoad(Session& session, const protocol::Stress& request, protocol::Stressed& step)
        : m_session(session)
        , m_plan(MemoryPlan::of(session.limits(), request, Binding::memoryBudgetOf(session),
                                platform::availableMemoryBytes()))
        , m_findings(session.upload(std::vector<quint32>(MemoryFindings::words)))
    {
        const int groupSize =
            session.limits().isCpu
                ? Binding::smallestGroup
                : static_cast<int>(std::min<qint64>(256, std::bit_floor<quint64>(session.limits().maxGroupSize)));
        constexpr int groupVectors = 2048;
        m_groups = m_plan.pieceBytes / 16 / groupVectors;
        allocate({.groupSize = groupSize, .defines = {{harness::define::run, groupVectors / groupSize}}}, step);
        tryTheCheck(step);
        survey(step);
    }

    // Checks every piece by itself, and sets those aside that run at the bus's speed.
    void survey(protocol::Stressed& step)
    {
        go({}, step);
        QList<double> seconds;
        for (qsizetype i = 0; i < m_pieces.size(); ++i)
            seconds << go({i}, step);
        QList<double> sorted = seconds;
        std::ranges::sort(sorted);
        m_pieceSeconds = sorted[sorted.size() / 4];
        for (qsizetype i = 0; i < m_pieces.size(); ++i) {
            const auto isSlow = [&] { return m_session.limits().hasOwnMemory && seconds[i] > 4 * m_pieceSeconds; };
            // Another program may have had the card just then.
            for (int again = 0; again < 3 && isSlow(); ++again)
                seconds[i] = go({i}, step);
            m_pieces[i].isInHost = isSlow();
        }
    }

    void beginPhase(protocol::Stressed& step)
    {
        if (m_session.limits().hasOwnMemory)
            survey(step);
    }

    // A few milliseconds of it.
    void work(protocol::Stressed& step)
    {
        constexpr double batchSeconds = 0.015;
        const qsizetype count = std::ranges::count(m_pieces, false, &Piece::isInHost);
        const qsizetype wanted =
            std::clamp<qsizetype>(qRound(batchSeconds / 2 / m_pieceSeconds), 1, std::max<qsizetype>(1, count / 3));
        QList<qsizetype> batch;
        while (batch.size() < wanted) {
            m_next = (m_next + 1) % m_pieces.size();
            if (!m_pieces[m_next].isInHost)
                batch << m_next;
        }
        go(batch, step);
        for (const qsizetype i : std::as_const(batch)) {
            if (i % 8 != 0)
                m_toWrite << i;
        }
    }

    void describe(protocol::Stressed& step) const
    {
        step.memory = m_plan.coverage;
        for (const Piece& piece : m_pieces)
            (piece.isInHost ? step.memory->hostBytes : step.memory->coveredBytes) += m_plan.pieceBytes;
    }

private:
    struct Piece {
        typename Session::Buffer buffer;
        typename Session::Kernel kernel;
        quint32 round = 0;
        bool wasRight = false; // Since it was written.
        bool isInHost = false;
    };

    void allocate(const Shape& shape, protocol::Stressed& step)
    {
        const auto program = Binding::build(m_session, {"stability", {shape}});
        for (quint32 number = 0; m_pieces.size() < m_plan.pieces; ++number) {
            // Some drivers refuse memory only when it is first used.
            const auto failure = harness::failureIn(&m_session, [&] {
                const auto buffer = m_session.buffer(m_plan.pieceBytes);
                m_pieces.append(
                    {buffer, Binding::kernel(m_session, program, "stability", {m_groups, shape.groupSize}, buffer,
                                             m_findings, 0U, number, static_cast<quint32>(m_groups))});
                m_toWrite << number;
                go({}, step);
            });
            if (failure && (!failure->isLackOfMemory() || number < 4))
                throw harness::Failure(*failure);
            if (failure) {
                m_pieces.erase(m_pieces.begin() + number - 2, m_pieces.end());
                m_toWrite.clear();
                return;
            }
        }
        if (m_pieces.size() < 2)
            throw harness::Failure(Status::Unsupported, Phrase::TooLittleMemory);
    }

    // A check that cannot fail proves nothing.
    void tryTheCheck(protocol::Stressed& step)
    {
        m_session.write(m_pieces[1].buffer,
                        std::vector<quint32>{~stabilityWord(0, stabilityKey(1, m_pieces[1].round))});
        protocol::Stressed trial;
        go({1}, trial);
        if (trial.faults.isEmpty())
            throw harness::Failure(Status::Unsupported, Phrase::BlindCheck);
        go({}, step);
    }

    // Writes the pieces that wait for that, checks these, and returns the seconds that all of it took.
    double go(const QList<qsizetype>& checked, protocol::Stressed& step)
    {
        const QSet<qsizetype> written = std::exchange(m_toWrite, {});
        m_session.write(m_findings, std::vector<quint32>(MemoryFindings::words));
        const harness::Stopwatch stopwatch;
        for (const qsizetype i : written) {
            m_pieces[i].wasRight = false;
            launch(m_pieces[i], stabilityTask(++m_pieces[i].round, false));
        }
        for (const qsizetype i : checked)
            launch(m_pieces[i], stabilityTask(m_pieces[i].round, true));
        m_session.finish();
        const double seconds = stopwatch.seconds();
        m_session.throwIfCommandFailed();
        m_session.announcer().signOfLife();

        const auto findings = MemoryFindings::of(m_session.template read<quint32>(m_findings, MemoryFindings::words));
        const qint64 launches = written.size() + checked.size();
        if (findings.groupsDone != launches * m_groups) {
            step.faults.append(
                {.kind = StabilityFault::Kind::DroppedLaunch,
                 .example = SavedText(Phrase::GroupsMissing, launches * m_groups, qint64{findings.groupsDone})});
            m_toWrite = written;
            return seconds;
        }
        step.work += static_cast<double>(launches * m_plan.pieceBytes);
        judge(findings, checked, step);
        return seconds;
    }

    static void launch(const Piece& piece, quint32 task)
    {
        Binding::setFirstNumber(piece.kernel, 2, task);
        piece.kernel.enqueue();
    }

    void judge(const MemoryFindings& findings, const QList<qsizetype>& checked, protocol::Stressed& step)
    {
        QList<StabilityFault> faults;
        for (const WrongVector& wrong : findings.examples) {
            // The findings lie in the same memory.
            if (!checked.contains(wrong.piece) || 16 * qint64{wrong.index} >= m_plan.pieceBytes)
                continue;
            const Piece& piece = m_pieces[wrong.piece];
            VectorHistory history{.round = piece.round, .wasRight = piece.wasRight};
            m_session.readBytes(piece.buffer, 16 * qint64{wrong.index}, history.reread.data(), 16);
            if (const StabilityFault fault = faultOf(wrong, history);
                std::ranges::count(faults, fault.kind, &StabilityFault::kind) == 0)
                faults << fault;
            m_toWrite << wrong.piece;
        }
        if (findings.wrongVectors > 0) {
            faults.resize(std::max<qsizetype>(1, faults.size()));
            faults.first().count = std::max<qint64>(1, findings.wrongVectors - (faults.size() - 1));
        }
        step.faults << faults;
        for (const qsizetype i : checked) {
            step.checkedWork += static_cast<double>((m_pieces[i].wasRight ? 1 : 2) * m_plan.pieceBytes);
            m_pieces[i].wasRight = findings.wrongVectors == 0 || (m_pieces[i].wasRight && !m_toWrite.contains(i));
        }
    }

    Session& m_session;
    MemoryPlan m_plan;
    typename Session::Buffer m_findings;
    qint64 m_groups = 0; // In one launch.
    QList<Piece> m_pieces;
    QSet<qsizetype> m_toWrite;
    qsizetype m_next = 0;
    double m_pieceSeconds = 0;
};

} // namespace clgauge::problems
