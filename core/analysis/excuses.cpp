#include "core/analysis/excuses.h"

#include "core/analysis/cardmatch.h"
#include "core/catalog/testfacts.h"

#include <limits>

namespace clgauge {
namespace {

constexpr double anyChange = std::numeric_limits<double>::infinity();

// At least 1, and 1 if either is unknown.
double excessOf(double larger, double smaller)
{
    return larger > 0 && smaller > 0 ? std::max(1.0, larger / smaller) : 1;
}

// 0 if the shape gave no figure.
double speedInTrial(const TestSummary& test, quint32 shape)
{
    const double figure = test.circumstances.trialOf(shape).value_or(0);
    return test.unit.isTime() && figure > 0 ? 1 / figure : figure;
}

// Of two sides between which the statistics have found a change, by what factor each cause may have slowed the slower.
class Suspects
{
public:
    Suspects(const JudgedSide& slow, const JudgedSide& fast, double floor)
        : m_slowRun(slow.run)
        , m_fastRun(fast.run)
        , m_slowTest(slow.test)
        , m_fastTest(fast.test)
        , m_slow(slow.test.circumstances)
        , m_fast(fast.test.circumstances)
        , m_facts(factsOf(slow.test.id))
        , m_floor(floor)
    {
    }

    QList<std::pair<Excuse, double>> factors() const
    {
        return {{Excuse::SmallerSize, smallerSize()},
                {Excuse::SharedCard, load(&TestCircumstances::sharedCard)},
                {Excuse::BusyHost, load(&TestCircumstances::busyHost) * control()},
                {Excuse::FullMemory, fullMemory()},
                {Excuse::OtherShape, otherShape()}};
    }

    double clock() const
    {
        // The clock that is read after a transfer or a round trip is that of a card at rest.
        const double factor = std::max(excessOf(m_fast.clockMhz, m_slow.clockMhz),
                                       excessOf(m_fast.memoryClockMhz, m_slow.memoryClockMhz));
        return (m_facts.isHostBound() && m_facts.kind != TestKind::Program) || factor < 1.01 ? 1 : ofOneCard(factor);
    }

    // Drivers lower clocks too, so a lower clock is excused only by what they cannot have done.
    Excuse excuseOfClock() const
    {
        constexpr float hotter = 5;
        const RunCircumstances& slow = m_slowRun.circumstances;
        const RunCircumstances& fast = m_fastRun.circumstances;
        if (slow.movedSettings != fast.movedSettings)
            return Excuse::Settings;
        if (slow.wasOnBattery)
            return Excuse::Battery;
        // Of two runs that took turns, the second began on a card that the first had warmed for both.
        const bool tookTurns = !m_slowRun.turnsOf.isEmpty() && m_slowRun.turnsOf == m_fastRun.turnsOf;
        const bool wasHotter = fast.startCelsius > 0 && slow.startCelsius >= fast.startCelsius + hotter;
        return wasHotter && !tookTurns ? Excuse::Heat : Excuse::None;
    }

private:
    // Clocks, controls and tunings differ between two cards as a matter of course.
    double ofOneCard(double factor) const { return factor > 1 && isSameCard(m_slowRun, m_fastRun) ? factor : 1; }

    double load(float TestCircumstances::*cause) const
    {
        // Load keeps cores, links and cards awake, which can make a transfer or a round trip quicker.
        constexpr float mostGained = 2;
        return std::max(m_slow.*cause, m_facts.isHostBound() ? std::min(m_fast.*cause, mostGained) : 1);
    }

    double control() const
    {
        return ofOneCard(std::max(excessOf(m_slow.arithmeticControl, m_fast.arithmeticControl),
                                  excessOf(m_slow.memoryControl, m_fast.memoryControl)));
    }

    double fullMemory() const
    {
        const bool staysInRegisters = m_facts.kind == TestKind::Arithmetic && m_facts.variants == Variants::Widths;
        const bool isRoundTrip = m_facts.kind == TestKind::Latency && m_facts.isHostBound();
        return m_slow.wasMemoryFull && !staysInRegisters && !isRoundTrip ? anyChange : 1;
    }

    double smallerSize() const
    {
        if (m_slow.size == m_fast.size && m_slow.shape == m_fast.shape)
            return 1;
        if (m_slow.wasCut || m_fast.wasCut)
            return ofOneCard(anyChange);
        // A disturbed first pass chooses a smaller size, which the calm ones then keep.
        return m_slow.size < m_fast.size ? ofOneCard(excessOf(m_slow.whileTuning, m_slow.sharedCard * m_slow.busyHost))
                                         : 1;
    }

    // The slower side may only have chosen a worse shape, unless its trial of the other shows that one to have lost.
    double otherShape() const
    {
        const double winner = speedInTrial(m_fastTest, m_fast.shape);
        const double winnerLater = speedInTrial(m_slowTest, m_fast.shape);
        if (m_slow.shape == m_fast.shape || winner == 0 || winnerLater == 0)
            return 1;
        // A CPU's trials scatter as much as disturbed ones.
        const double doubt = std::max(doubtOfTrials(m_slow), m_slowRun.device.type == DeviceType::Cpu ? 2.0 : 1.0);
        if (winner / winnerLater > (1 + m_floor) * doubt)
            return 1;
        const double loser = speedInTrial(m_fastTest, m_slow.shape);
        return ofOneCard(loser > 0 ? excessOf(winner, loser) : anyChange);
    }

    const RunSummary& m_slowRun;
    const RunSummary& m_fastRun;
    const TestSummary& m_slowTest;
    const TestSummary& m_fastTest;
    const TestCircumstances& m_slow;
    const TestCircumstances& m_fast;
    TestFacts m_facts;
    double m_floor;
};

} // namespace

Judgement withExcuses(Judgement judgement, const JudgedSide& before, const JudgedSide& after)
{
    const double change = judgement.change.value_or(0);
    if (!judgement.interval || std::abs(change) <= judgement.floor)
        return judgement;
    const bool isSlower = change < 0;
    const bool isFound = isChange(judgement.verdict);
    const Suspects suspects(isSlower ? after : before, isSlower ? before : after, judgement.floor);
    // This factor would bring the nearer end of the interval back to the floor. What is unclear anyway gets a cause
    // named only if that explains the change itself.
    const double nearer = !isFound ? change : isSlower ? judgement.interval->high : judgement.interval->low;
    const double needed = isSlower ? (1 - judgement.floor) / (1 + nearer) : (1 + nearer) / (1 + judgement.floor);
    const QList<std::pair<Excuse, double>> factors = suspects.factors();
    double explained = 1;
    for (const auto& [excuse, factor] : factors)
        explained *= factor;

    if (explained >= needed) {
        judgement.excuse = std::ranges::max(factors, {}, &std::pair<Excuse, double>::second).first;
    } else if (const double clock = suspects.clock(); explained * clock >= needed) {
        judgement.clockChange = (isSlower ? 1 / clock : clock) - 1;
        judgement.excuse = suspects.excuseOfClock();
    }
    if (judgement.excuse != Excuse::None)
        judgement.verdict = Verdict::Unclear;
    return judgement;
}

double doubtOfTrials(const TestCircumstances& circumstances)
{
    // One hit by another program can double a single sample, however light that program is on average.
    return circumstances.whileTuning > 1.02 ? std::max(2.0F, circumstances.whileTuning) : 1;
}

} // namespace clgauge
