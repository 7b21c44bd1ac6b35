#include "core/report/overview/overview.h"

#include "core/analysis/sensorrange.h"
#include "core/model/text.h"
#include "core/report/overview/healthwords.h"
#include "core/report/overview/tiles.h"

#include <algorithm>

namespace clgauge {
namespace {

// Sensors are too slow to follow one test, so the run's highest reading stands in for the power that it drew.
QString workPerWattOf(const Run& run)
{
    const auto power = SensorRange::of(run.sensors, &SensorSample::watts);
    double best = 0;
    for (const TestResult& result : run.results) {
        if (const TestFacts facts = factsOf(result.id);
            facts.bound == Bound::Fp32 && facts.variants == Variants::Widths)
            best = std::max(best, result.value().value_or(0));
    }
    return power && power->highest >= 1 && best > 0
               ? HealthWords::tr("%1 GFLOPS/W").arg(formatNumber(best / power->highest))
               : QString();
}

} // namespace

Overview Overview::of(const Run& run, const Catalog& catalog)
{
    const Peaks peaks(run);
    const Health health = Health::of(run, peaks);
    const HealthWords words(health, run, peaks, catalog);
    const QStringList sentences = words.sentences();
    const auto failed = std::ranges::find_if(run.results, isFailure, &TestResult::status);
    return {.level = health.level,
            .sentence = sentences.first(),
            .advice = words.advice(),
            .notes = sentences.mid(1),
            .counts = words.counts(),
            .failedId = health.failedIds.value(0, failed == run.results.end() ? QString() : failed->id),
            .tiles = tilesOf(run, peaks, health, catalog),
            .workPerWatt = workPerWattOf(run),
            .bars = resultBars(run)};
}

} // namespace clgauge
