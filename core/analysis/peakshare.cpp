#include "core/analysis/peakshare.h"

#include "core/analysis/disturbance.h"
#include "core/catalog/testfacts.h"

#include <QCoreApplication>

namespace clgauge {
namespace {

class PeakHints
{
    Q_DECLARE_TR_FUNCTIONS(PeakHints)

public:
    static QStringList forTransfers(const Board& board)
    {
        QStringList hints;
        if (board.pcieWidth > 0 && board.pcieWidth < board.cardPcieWidth) {
            hints << tr("The PCIe link is x%1, but the card can do x%2: try another slot.")
                         .arg(board.pcieWidth)
                         .arg(board.cardPcieWidth);
        }
        if (board.pcieGeneration > 0 && board.pcieGeneration < board.cardPcieGeneration) {
            hints << tr("The link is PCIe %1.0, but the card can do %2.0.")
                         .arg(board.pcieGeneration)
                         .arg(board.cardPcieGeneration);
        }
        return hints;
    }

    static QStringList forKernels(const Run& run)
    {
        QStringList hints;
        const Board& board = run.system.board;
        if (board.powerLimitWatts > 0 && board.powerLimitWatts < board.defaultPowerLimitWatts) {
            hints << tr("The power limit is %L1 W, below the default of %L2 W.")
                         .arg(board.powerLimitWatts)
                         .arg(board.defaultPowerLimitWatts);
        }
        if (run.system.powerSource == PowerSource::Battery)
            hints << tr("The computer ran on its battery.");
        const Disturbance disturbance = disturbanceOf(run.sensors);
        if (disturbance.throttled > 0)
            hints << tr("The device was throttled during the run.");
        if (disturbance.otherLoad > 0)
            hints << tr("Another program used the device during the run.");
        return hints;
    }
};

} // namespace

std::optional<PeakShare> peakShareOf(const Run& run, const TestResult& result)
{
    const auto peak = run.capabilities.peakOf(result.id);
    const auto value = result.value();
    if (!peak || *peak <= 0 || !value || result.unit.isTime())
        return std::nullopt;
    PeakShare share{*peak, *value / *peak};
    constexpr double nearPeak = 0.85;
    // A narrow link lowers the peak itself, so it is worth a word whatever the share.
    if (factsOf(result.id).kind == TestKind::Transfer)
        share.hints = PeakHints::forTransfers(run.system.board);
    else if (share.share < nearPeak)
        share.hints = PeakHints::forKernels(run);
    return share;
}

} // namespace clgauge
