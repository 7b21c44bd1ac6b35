#include "core/analysis/pace.h"

#include "core/analysis/texts.h"
#include "core/catalog/catalog.h"
#include "core/catalog/testfacts.h"

#include <QCoreApplication>

#include <algorithm>

namespace clgauge {

namespace {

// A reading says when it ended, and so began where the one before it ended. Each comes with its pass.
QMultiMap<double, std::pair<const TestResult*, int>> endsOfReadings(const Run& run)
{
    QMultiMap<double, std::pair<const TestResult*, int>> ends;
    for (const TestResult& result : run.results) {
        for (const Reading& reading : result.readings) {
            if (reading.seconds > 0 && reading.status != Status::TimedOut && !program::isFollower(result.id))
                ends.insert(reading.seconds, {&result, reading.pass});
        }
    }
    return ends;
}

} // namespace

Pace::Pace(DeviceType type, const Run& earlier, const QList<UserProgram>& programs)
    : m_usual(type == DeviceType::Cpu ? TestPace{0.7, 0.3} : TestPace{0.3, 0.07})
    , m_startUp(type == DeviceType::Cpu ? 0.2 : 0.55)
{
    const auto ends = endsOfReadings(earlier);
    QHash<const TestResult*, QList<double>> later;
    QHash<const TestResult*, double> first;
    double start = 0;
    int pass = 0;
    for (const auto& [end, reading] : ends.asKeyValueRange()) {
        const double seconds = end - std::exchange(start, end);
        // Before the first reading, the kernels were compiled, and most conformance tests were done. More is a pause.
        if (pass == 0 && earlier.tool.isClgauge())
            m_compilingPerTest = std::min(seconds / static_cast<double>(earlier.results.size()), 2 * m_usual.firstPass);
        // The first of a pass includes the runner's start and, side by side, the other drivers' turns.
        if (std::exchange(pass, reading.second) != reading.second)
            continue;
        if (pass == 1)
            first.insert(reading.first, seconds);
        else
            later[reading.first] << seconds;
    }
    for (const TestResult& result : earlier.results) {
        if (!first.contains(&result) && !later.contains(&result))
            continue;
        const double median = medianOf(later.value(&result));
        const double firstPass = first.value(&result, 2 * median);
        m_known.insert(result.id, {firstPass, median == 0 && result.isOpen() ? firstPass / 2 : median});
    }
    // A pass starts a program twice, and the first pass three times.
    for (const UserProgram& added : programs) {
        const TestResult* result = earlier.find(program::timeId(added.name));
        const double seconds = (result ? result->value().value_or(added.seconds) : added.seconds) + m_startUp;
        m_known.insert(program::timeId(added.name), {3 * seconds, 2 * seconds});
    }
}

double Pace::secondsFor(const QStringList& testIds, int passes) const
{
    constexpr double usualConformance = 2;
    double firstPass = 0;
    double laterPass = 0;
    for (const QString& id : testIds) {
        const TestInfo* test = Catalog::builtIn().find(id);
        const bool isOnce = test && test->unit.isOfConformance();
        const TestPace pace = m_known.value(id, isOnce ? TestPace{usualConformance} : m_usual);
        firstPass += pace.firstPass + (m_known.contains(id) ? m_compilingPerTest : 0);
        laterPass += isOnce ? 0 : pace.laterPass;
    }
    const auto withStartUp = [this](double seconds) { return seconds > 0 ? seconds + m_startUp : 0; };
    return withStartUp(firstPass) + (passes - 1) * withStartUp(laterPass);
}

QString roughDuration(double seconds)
{
    if (seconds >= 90)
        return AnalysisText::tr("%1 min").arg(qRound(seconds / 60));
    return AnalysisText::tr("%1 s").arg(std::max(5, 5 * qRound(seconds / 5)));
}

} // namespace clgauge
