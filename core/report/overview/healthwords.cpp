#include "core/report/overview/healthwords.h"

#include "core/model/text.h"
#include "core/report/wording.h"

#include <algorithm>

namespace clgauge {
namespace {

QString listed(const QStringList& parts)
{
    return parts.size() < 2 ? parts.value(0)
                            : HealthWords::tr("%1 and %2")
                                  .arg(parts.first(parts.size() - 1).join(HealthWords::tr(", ")), parts.last());
}

} // namespace

HealthWords::HealthWords(const Health& health, const Run& run, const Peaks& peaks, const Catalog& catalog)
    : m_health(health)
    , m_run(run)
    , m_peaks(peaks)
    , m_catalog(catalog)
{
}

QStringList HealthWords::sentences() const
{
    QStringList all{failures()};
    if (m_run.tool.isClgauge()) {
        all << failureAdvice() << shortfall() << shortfallAdvice();
        all << (m_health.failsManyFunctions() ? QStringList{functions()} + soundness() + remarks()
                                              : soundness() + remarks() + QStringList{functions()});
    } else {
        all << tr("%n result(s) from %1.", nullptr, m_health.passedTests).arg(Wording::tool(m_run.tool))
            << tr("clgauge has not checked them.");
    }
    all.removeAll(QString());
    return all;
}

QString HealthWords::advice() const
{
    return m_health.failedIds.isEmpty() ? shortfallAdvice() : failureAdvice();
}

QString HealthWords::counts() const
{
    const auto countOf = [&](Status status) {
        return static_cast<int>(std::ranges::count(m_run.results, status, &TestResult::status));
    };
    QStringList parts;
    // Other tools do not check what their kernels computed.
    const auto isOfProgram = [](const TestResult& result) {
        return result.value() && !program::nameOf(result.id).isEmpty();
    };
    if (const int count = m_health.passedTests - static_cast<int>(std::ranges::count_if(m_run.results, isOfProgram));
        count > 0) {
        parts << (m_run.tool.isClgauge() ? tr("%n measured and checked", nullptr, count)
                                         : tr("%n measured", nullptr, count));
    }
    const auto isTimed = [&](const TestResult& result) {
        return isOfProgram(result) && (result.program || !m_run.tool.isClgauge());
    };
    if (const auto count = static_cast<int>(std::ranges::count_if(m_run.results, isTimed)))
        parts << tr("%n measured", nullptr, count);
    if (const int count = m_health.failedIds.size())
        parts << tr("%n failed", nullptr, count);
    if (const int count = m_health.testsWithFaults)
        parts << tr("%n with faults in some built-in functions", nullptr, count);
    if (const int count = countOf(Status::Unsupported))
        parts << tr("%n unsupported", nullptr, count);
    if (const int count = countOf(Status::ZeroCopy))
        parts << tr("%n zero-copy", nullptr, count);
    if (const int count = countOf(Status::Cancelled))
        parts << tr("%n cancelled", nullptr, count);
    return parts.isEmpty() ? tr("No results.") : tr("Tests: %1.").arg(parts.join(tr(", ")));
}

QString HealthWords::failures() const
{
    constexpr qsizetype mostNamed = 2;
    QStringList named;
    for (const QString& id : m_health.failedIds.mid(0, mostNamed)) {
        const TestResult& result = *m_run.find(id);
        named << tr("%1 (%2)").arg(oneLine(m_catalog.title(id, result.title), 60), displayName(result.status()));
    }
    if (m_health.failedIds.size() > mostNamed)
        named << tr("%n more", "tests", m_health.failedIds.size() - mostNamed);
    return named.isEmpty() ? QString()
                           : tr("%n test(s) failed: %1.", nullptr, m_health.failedIds.size()).arg(listed(named));
}

QString HealthWords::failureAdvice() const
{
    if (m_health.unsteadyIds.isEmpty() || m_health.unsteadyIds != m_health.failedIds)
        return {};
    return tr("The same work was right in other passes, which points at unstable hardware rather than at the driver: "
              "undo any overclock or undervolt, and check the cooling.");
}

QString HealthWords::shortfall() const
{
    const ClockHealth& clock = m_health.clock;
    const QString share = Wording::percent(clock.shareOfRated.value_or(0));
    switch (clock.kind) {
    case ClockHealth::Kind::Hot:
        return clock.shareOfRated ? tr("Falls short: heat holds the card at %1 of its rated clock.").arg(share)
                                  : tr("Falls short: heat holds the card back.");
    case ClockHealth::Kind::Stuck:
        return tr("Falls short: the clock is stuck at %1 MHz.").arg(qRound(clock.heldMhz.value_or(0)));
    case ClockHealth::Kind::Low:
        return tr("Falls short: the clock is only %1 of the rated one.").arg(share);
    case ClockHealth::Kind::Unremarkable:
    case ClockHealth::Kind::AtUsualLimit:
        break;
    }
    const QString parts = shares(true);
    return parts.isEmpty() ? parts : tr("Falls short: %1 of the peak.").arg(parts);
}

QString HealthWords::shortfallAdvice() const
{
    using enum ClockHealth::Kind;
    const ClockHealth& clock = m_health.clock;
    if (!m_health.fallsShort())
        return {};
    if (clock.kind == Hot) {
        return clock.highestCelsius
                   ? tr("It reached %1 °C: check its fans, dust and airflow.").arg(qRound(*clock.highestCelsius))
                   : tr("Check its fans, dust and airflow.");
    }
    if (!m_health.causes.isEmpty())
        return m_health.causes.join(u' ');
    if (clock.kind == Stuck || clock.kind == Low)
        return tr("Reset any tuning tool or power profile, check the card's power cables and firmware, and reboot.");
    if (m_health.seemsToIssueSingly)
        return tr("This card reaches its peak only if the driver pairs its operations: try another driver.");
    return tr("The run shows no cause. Compare it with another driver's.");
}

QString HealthWords::shares(bool areShort) const
{
    QStringList parts;
    for (const Health::Share& share : m_health.shares) {
        // Links lose so much to their protocol that a sound one would look poor.
        if (share.isShort != areShort || (share.bound == Bound::Link && !areShort))
            continue;
        const QString part = share.bound == Bound::Fp32 ? tr("arithmetic at %1") : tr("memory at %1");
        parts << (share.bound == Bound::Link ? tr("transfers at %1") : part).arg(Wording::percent(share.share));
    }
    return listed(parts);
}

QStringList HealthWords::soundness() const
{
    const QString parts = m_health.clock.fallsShort() ? QString() : shares(false);
    const QString passed = tr("%n test(s) gave the right answer.", nullptr, m_health.passedTests);
    if (m_health.level == Health::Level::Healthy)
        return {tr("Healthy: %1 of the peak.").arg(parts), passed};
    if (!parts.isEmpty())
        return {tr("Otherwise well: %1 of the peak.").arg(parts)};
    if (m_health.passedTests == 0)
        return {m_health.conformance.functions > 0 ? QString() : tr("No test gave a result.")};
    if (m_health.fallsShort())
        return {passed};
    if (const auto implied = m_health.clock.impliedMhz) {
        return {passed,
                tr("The driver tells no clock, so the speed is not judged. Its arithmetic is what this card does at "
                   "%1 MHz: compare that with its maker's figure.")
                    .arg(qRound(*implied / 10) * 10)};
    }
    const bool knowsPeaks = m_peaks.of(Bound::Fp32) || m_peaks.of(Bound::Memory);
    return {passed, knowsPeaks ? tr("Run the health check to see how near the device comes to its peaks.")
                               : tr("No peak is known for this device, so its speed is not judged.")};
}

QStringList HealthWords::remarks() const
{
    QStringList remarks;
    if (m_health.clock.kind == ClockHealth::Kind::AtUsualLimit) {
        remarks << tr("Its own power limit holds it at %1 of its highest clock, which is normal.")
                       .arg(Wording::percent(m_health.clock.shareOfRated.value_or(0)));
    }
    const Board& board = m_run.system.board;
    if (board.pcieGeneration > 0 && board.pcieGeneration < board.cardPcieGeneration) {
        remarks << tr("The link is PCIe %1.0, but the card can do %2.0.")
                       .arg(board.pcieGeneration)
                       .arg(board.cardPcieGeneration);
    }
    return remarks;
}

QString HealthWords::functions() const
{
    const ResultCounts& counts = m_health.conformance;
    if (m_health.failsManyFunctions())
        return tr("The driver fails %Ln of %L1 built-in functions.", nullptr, counts.failedFunctions)
            .arg(counts.functions);
    if (counts.failedFunctions > 0)
        return tr("Like most drivers, this one has a few inexact or faulty built-in functions.");
    return counts.checked > 0 ? tr("%L1 results checked, none wrong.").arg(counts.checked) : QString();
}

} // namespace clgauge
