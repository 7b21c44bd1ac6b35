#include "core/report/overview/resultbars.h"

#include "core/analysis/peakshare.h"
#include "core/catalog/highlights.h"
#include "core/model/metricid.h"

#include <QSet>
#include <algorithm>

namespace clgauge {

QHash<QString, ResultBar> resultBars(const Run& run)
{
    const auto neighbourhood = [](const TestResult& result) { return sectionOf(result.id) + result.unit.symbol; };
    const Peaks own(run);
    QHash<QString, ResultBar> bars;
    QHash<QString, double> peaks;
    QHash<QString, double> highest;
    QHash<QString, QSet<QString>> families;
    QList<std::pair<const TestResult*, double>> unbounded;
    for (const TestResult& result : run.results) {
        const auto value = result.value();
        if (!value || result.unit.isTime() || result.unit.isOfConformance())
            continue;
        const QString key = neighbourhood(result);
        families[key] << metric::family(result.id);
        highest[key] = std::max(highest.value(key), *value);
        if (const auto peak = own.shareOf(result)) {
            bars.insert(result.id, {peak->share, true});
            peaks[key] = std::max(peaks.value(key), peak->peak);
        } else if (factsOf(result.id).kind < TestKind::Application) {
            unbounded.append({&result, *value});
        }
    }
    for (const auto& [result, value] : unbounded) {
        const QString key = neighbourhood(*result);
        // Alone, it would be full whatever its value.
        if (families[key].size() == 1 && !peaks.contains(key))
            continue;
        if (const double length = value / peaks.value(key, highest.value(key)); length <= 1)
            bars.insert(result->id, {length});
    }
    return bars;
}

} // namespace clgauge
