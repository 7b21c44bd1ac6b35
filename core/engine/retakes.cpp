#include "core/engine/retakes.h"

#include "core/analysis/handicap.h"
#include "core/analysis/verdict.h"

namespace clgauge {
namespace {

// A disturbance that lasts is not outwaited. The next pass tries again.
constexpr int mostFutileRetakes = 3;

bool isDisturbed(double handicap, const QString& testId, const Run& run)
{
    return handicap > 1 + noiseFloor(testId, run.device.type);
}

} // namespace

void Retakes::noteFirstTake(const QString& testId, double seconds)
{
    // A program takes too long for that, and its many rows would have to be taken together.
    if (!program::nameOf(testId).isEmpty())
        return;
    m_secondsByTest.insert(testId, seconds);
    m_secondsLeft += seconds;
    m_futileInARow = 0;
}

QString Retakes::next(const Run& run, int pass)
{
    const Handicaps handicaps(run);
    QString worst;
    double worstHandicap = 1;
    for (const TestResult& result : run.results) {
        if (!m_secondsByTest.contains(result.id) || m_secondsByTest[result.id] > m_secondsLeft || !result.isOpen()
            || result.readings.isEmpty() || result.readings.last().pass != pass
            || result.readings.last().status != Status::Ok)
            continue;
        const double handicap = handicaps.withinRun(factsOf(result.id), result.readings.last());
        if (isDisturbed(handicap, result.id, run) && handicap > worstHandicap)
            std::tie(worst, worstHandicap) = std::pair(result.id, handicap);
    }
    if (worst.isEmpty() || m_futileInARow >= mostFutileRetakes) {
        m_secondsByTest.clear();
        return {};
    }
    return worst;
}

void Retakes::noteRetake(const Run& run, const QString& testId, double seconds)
{
    m_secondsByTest.remove(testId);
    m_secondsLeft -= seconds;
    const double handicap = Handicaps(run).withinRun(factsOf(testId), run.find(testId)->readings.last());
    m_futileInARow = isDisturbed(handicap, testId, run) ? m_futileInARow + 1 : 0;
}

} // namespace clgauge
