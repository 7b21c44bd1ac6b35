#include "core/engine/timeleft.h"

#include "core/analysis/pace.h"
#include "core/engine/texts.h"

#include <QCoreApplication>

namespace clgauge {
namespace {

int passesLeft(const Run& run, const TestResult& result)
{
    if (run.state != RunState::Running || !result.isOpen())
        return 0;
    return result.unit.isOfConformance() ? 1 : run.passes - static_cast<int>(result.readings.size());
}

} // namespace

void TimeLeft::record(const QString& testId, int pass, double seconds)
{
    Durations& durations = pass == 1 ? m_firstPass : m_laterPasses;
    durations.byTest.insert(testId, seconds);
    durations.total += seconds;
    ++durations.count;
}

int TimeLeft::readingsLeft(const Run& run)
{
    int count = 0;
    for (const TestResult& result : run.results)
        count += passesLeft(run, result);
    return count;
}

std::optional<double> TimeLeft::secondsFor(const Run& run) const
{
    if (m_firstPass.count + m_laterPasses.count < std::min<qsizetype>(4, run.results.size()))
        return std::nullopt;
    constexpr double laterShare = 0.4; // Of the first pass's time, until a later one has been seen.
    const double firstMean = m_firstPass.total / std::max(m_firstPass.count, 1);
    double seconds = 0;
    for (const TestResult& result : run.results) {
        int passes = passesLeft(run, result);
        if (passes > 0 && result.readings.isEmpty()) {
            seconds += firstMean;
            --passes;
        }
        const double guess =
            m_laterPasses.count >= 4 ? m_laterPasses.total / m_laterPasses.count : firstMean * laterShare;
        seconds += passes * m_laterPasses.byTest.value(result.id, guess);
    }
    return seconds;
}

QString timeLeftText(double seconds)
{
    return EngineText::tr("about %1 left").arg(roughDuration(seconds));
}

} // namespace clgauge
