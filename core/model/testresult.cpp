#include "core/model/testresult.h"

#include <algorithm>
#include <cmath>

namespace clgauge {

PassStatistics PassStatistics::of(const QList<double>& passMedians)
{
    PassStatistics statistics;
    double squares = 0;
    for (const double median : passMedians) {
        const double step = std::log(median) - statistics.meanLog;
        statistics.meanLog += step / ++statistics.count;
        squares += step * (std::log(median) - statistics.meanLog);
    }
    if (statistics.count > 1)
        statistics.deviationLog = std::sqrt(squares / (statistics.count - 1));
    return statistics;
}

double PassStatistics::geometricMean() const
{
    return std::exp(meanLog);
}

std::optional<double> TestSummary::value() const
{
    return status == Status::Ok && passes.count > 0 ? std::optional(passes.geometricMean()) : std::nullopt;
}

const Reading* TestResult::decisiveReading() const
{
    const auto rank = [](const Reading& reading) {
        if (isFailure(reading.status))
            return 0;
        if (reading.status == Status::Cancelled)
            return 3;
        return reading.status == Status::Ok ? 2 : 1;
    };
    return readings.isEmpty() ? nullptr : &*std::ranges::min_element(readings, {}, rank);
}

Status TestResult::status() const
{
    const Reading* reading = decisiveReading();
    return reading ? reading->status : Status::Cancelled;
}

SavedText TestResult::note() const
{
    const Reading* reading = decisiveReading();
    return reading ? reading->note : SavedText();
}

bool TestResult::isOpen() const
{
    return !program::isFollower(id) && (readings.isEmpty() || (status() == Status::Ok && !unit.isOfConformance()));
}

QList<double> TestResult::passMedians() const
{
    QList<double> medians;
    for (const Reading& reading : readings) {
        if (reading.status == Status::Ok)
            medians << reading.median();
    }
    return medians;
}

std::optional<double> TestResult::value() const
{
    if (status() != Status::Ok)
        return std::nullopt;
    // A single reading comes back exactly, not through its logarithm.
    const QList<double> medians = passMedians();
    return medians.size() == 1 ? medians.first() : PassStatistics::of(medians).geometricMean();
}

TestSummary TestResult::summary() const
{
    TestSummary summary{id, unit, revision, library, status(), PassStatistics::of(passMedians())};
    for (const Reading& reading : readings) {
        for (const FunctionOutcome& outcome : reading.functions) {
            if (const auto fault = outcome.fault())
                summary.faults << *fault;
        }
    }
    summary.outputs = program.value_or(ProgramRecord{}).outputs;
    summary.shapeRevision = tuning ? tuning->shapeRevision.value_or(0) : 0;
    // On some devices, an older revision that was asked for can no longer be measured.
    summary.revision = std::max(revision, summary.shapeRevision);
    return summary;
}

} // namespace clgauge
