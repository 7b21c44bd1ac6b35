#include "ui/pages/run/testrow.h"

#include "core/analysis/families.h"
#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "ui/pages/texts.h"

#include <cmath>

namespace clgauge {
namespace {

const TestResult* leadOf(QList<const TestResult*> results)
{
    results.removeIf([](const TestResult* result) { return !result->value(); });
    std::ranges::stable_sort(results, {}, [](const TestResult* result) { return !leadsItsGroup(result->id); });
    const QString family = results.isEmpty() ? QString() : metric::family(results.first()->id);
    results.removeIf([&](const TestResult* result) { return metric::family(result->id) != family; });
    return bestOf(results);
}

TestRow figuresOf(const TestResult& result, const Peaks& peaks)
{
    TestRow row{result.id, result.value(), result.unit};
    if (const PassStatistics passes = result.summary().passes; passes.count > 1)
        row.spread = std::expm1(passes.deviationLog);
    if (const auto peak = peaks.shareOf(result))
        row.shareOfPeak = peak->share;
    return row;
}

} // namespace

TestRow TestRow::of(const QStringList& testIds, const Run& run, const Peaks& peaks)
{
    QList<const TestResult*> results;
    QList<const TestResult*> failures;
    for (const QString& id : testIds) {
        const TestResult* result = run.find(id);
        if (result && !result->readings.isEmpty())
            (isFailure(result->status()) ? failures : results) << result;
    }

    TestRow row;
    const TestResult* best = leadOf(results);
    if (best)
        row = figuresOf(*best, peaks);
    if (const TestResult* decisive = failures.value(0, best ? best : results.value(0))) {
        row.status = decisive->status();
        row.note = decisive->note().translated();
        row.statusText =
            row.status == Status::Ok && !run.tool.isClgauge() ? PageText::tr("Imported") : displayName(*row.status);
        if (decisive->program && decisive->program->outputs.isEmpty() && row.status == Status::Ok)
            row.statusText = PageText::tr("Timed");
    }
    if (!failures.isEmpty())
        row.failedId = failures.first()->id;
    if (!failures.isEmpty() && !results.isEmpty())
        row.statusText = PageText::tr("%n failed", nullptr, static_cast<int>(failures.size()));

    row.isBeingMeasured = run.state == RunState::Running && testIds.contains(run.runningTest);
    if (row.isBeingMeasured && failures.isEmpty())
        row.statusText = PageText::tr("Measuring…");
    else if (!row.status && std::ranges::any_of(testIds, [&](const QString& id) { return run.find(id) != nullptr; }))
        row.statusText = run.state == RunState::Running ? PageText::tr("Waiting") : PageText::tr("Not reached");
    return row;
}

} // namespace clgauge
