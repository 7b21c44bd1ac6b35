#include "core/report/overview/overview.h"

#include "core/report/overview/healthwords.h"
#include "core/report/overview/tiles.h"

#include <algorithm>

namespace clgauge {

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
            .bars = resultBars(run)};
}

} // namespace clgauge
