#include "core/analysis/meanspeed.h"

#include <cmath>

namespace clgauge {

MeanGap meanGapOf(const TestLine& line)
{
    const auto gapOf = [](const Conclusion& cell) {
        if (cell.hasFailed() || cell.standing() == Standing::Broken)
            return MeanGap::Failed;
        if (isOtherMethod(cell.judgement.obstacle))
            return MeanGap::OtherMethod;
        if (cell.judgement.excuse != Excuse::None)
            return MeanGap::Disturbed;
        return cell.value > 0 ? MeanGap::None : MeanGap::Missing;
    };
    return gapOf(std::ranges::min(line.cells, {}, gapOf));
}

QList<double> meanSpeeds(const QList<TestLine>& lines)
{
    QList<double> speeds(lines.first().cells.size());
    for (qsizetype run = 0; run < speeds.size(); ++run) {
        double sum = 0;
        for (const TestLine& line : lines) {
            const double logRatio = std::log(line.cells[run].value.value()) - std::log(line.cells[0].value.value());
            sum += line.unit.isTime() ? -logRatio : logRatio;
        }
        // A file may hold any value, and the result must stay finite.
        speeds[run] = std::exp(std::clamp(sum / static_cast<double>(lines.size()), -100.0, 100.0));
    }
    return speeds;
}

} // namespace clgauge
