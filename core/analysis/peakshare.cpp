#include "core/analysis/peakshare.h"

#include "core/analysis/disturbance.h"
#include "core/analysis/lanes.h"
#include "core/analysis/ratedpeaks.h"
#include "core/catalog/catalog.h"

#include <QCoreApplication>

#include <map>

namespace clgauge {
namespace {

class PeakHints
{
    Q_DECLARE_TR_FUNCTIONS(Analysis)

public:
    static QStringList forTransfers(const Board& board)
    {
        QStringList hints;
        if (board.pcieWidth > 0 && board.pcieWidth < board.cardPcieWidth) {
            hints << tr("The PCIe link is x%1, but the card can do x%2: try another slot.")
                         .arg(board.pcieWidth)
                         .arg(board.cardPcieWidth);
        }
        return hints;
    }

    static QStringList forKernels(const Run& run)
    {
        QStringList hints;
        const Board& board = run.system.board;
        if (board.powerLimitWatts > 0 && board.powerLimitWatts < board.defaultPowerLimitWatts) {
            hints << tr("The power limit is %L1 W, below the default of %L2 W: raise it.")
                         .arg(board.powerLimitWatts)
                         .arg(board.defaultPowerLimitWatts);
        }
        if (run.system.powerSource == PowerSource::Battery)
            hints << tr("The computer ran on its battery: plug it in.");
        const Disturbance disturbance = disturbanceOf(run);
        if (disturbance.throttled > 0)
            hints << tr("The device was throttled: check its cooling and its power supply.");
        if (disturbance.otherLoad > 0)
            hints << tr("Another program used the device: close it, and run again.");
        return hints;
    }
};

// A card's clock is a target. For some seconds after a heavy load, the real one runs up to 4.6% over it.
constexpr double clockTolerance = 1.05;

// The clocks seen under load while the tests of each bound ran, and under Bound::None all of them; ascending.
QMap<Bound, QList<double>> clocksUnderLoad(const Run& run)
{
    std::map<double, Bound> byEnd;
    for (const TestResult& result : run.results) {
        const Bound bound = factsOf(result.id).bound;
        for (const Reading& reading : result.readings)
            byEnd.emplace(reading.seconds, bound);
    }
    QMap<Bound, QList<double>> clocks;
    const double rated = leastRatedClock(run);
    for (const SensorSample& sample : run.sensors) {
        if (!sample.isUnderLoad(rated))
            continue;
        clocks[Bound::None] << *sample.clockMhz;
        if (const auto test = byEnd.lower_bound(sample.seconds); test != byEnd.end() && test->second != Bound::None)
            clocks[test->second] << *sample.clockMhz;
    }
    for (QList<double>& list : clocks)
        std::ranges::sort(list);
    return clocks;
}

} // namespace

Peaks::Peaks(const Run& run)
    : m_transferHints(PeakHints::forTransfers(run.system.board))
    , m_kernelHints(PeakHints::forKernels(run))
{
    QMap<Bound, double> best;
    for (const TestResult& result : run.results) {
        double& value = best[factsOf(result.id).bound];
        value = std::max(value, result.value().value_or(0));
    }
    const auto clocks = clocksUnderLoad(run);
    const QList<double> all = clocks.value(Bound::None, {static_cast<double>(run.device.clockMhz)});
    // An older slot is no fault, so the link is judged at the generation that it has.
    Board board = run.system.board;
    board.cardPcieGeneration = board.pcieGeneration > 0 ? board.pcieGeneration : board.cardPcieGeneration;
    for (const Bound bound : everyBound) {
        const auto at = [&](double clock) { return peakAt(clock, bound, run.device, run.capabilities, board); };
        const auto isExceeded = [&](double peak) { return best.value(bound) > peak * clockTolerance; };
        // Samples also fall between launches, and a few of them can miss the card at its best.
        const QList<double> held = clocks.value(bound, all);
        const double usual = held[held.size() * 3 / 4];
        const double clock = isExceeded(at(usual)) ? all.last() : usual;
        double peak = at(clock);
        if (bound == Bound::Fp32 && !clocks.isEmpty())
            m_heldClockMhz = peak > 0 ? clock : usual;
        // A run may have the rated peak without the facts that it rests on.
        for (const QString& key : peak > 0 ? QStringList() : Catalog::builtIn().keysOf(bound))
            peak = std::max(peak, run.capabilities.peakOf(key).value_or(0));
        if (peak > 0 && !isExceeded(peak))
            m_peaks.insert(bound, peak);
    }
}

std::optional<double> Peaks::of(Bound bound) const
{
    return m_peaks.contains(bound) ? std::optional(m_peaks[bound]) : std::nullopt;
}

std::optional<PeakShare> Peaks::shareOf(const TestResult& result) const
{
    const TestFacts facts = factsOf(result.id);
    const auto peak = of(facts.bound);
    const auto value = result.value();
    if (!peak || !value || result.unit.isTime())
        return std::nullopt;
    PeakShare share{*peak, std::min(1.0, *value / *peak)};
    constexpr double nearPeak = 0.85;
    // A narrow link is worth a word whatever the share.
    if (facts.bound == Bound::Link)
        share.hints = m_transferHints;
    else if (share.share < nearPeak)
        share.hints = m_kernelHints;
    return share;
}

} // namespace clgauge
