#pragma once

#include "core/analysis/timeline.h"
#include "core/catalog/catalog.h"

namespace clgauge {

// The widths, or points, of one test that changed in the same ways under the same drivers.
struct HeatMapRow {
    enum class Kind {
        Changed,
        Drifted, // No single step counts, but their sum does.
        Differs, // It fails, or differs without a verdict.
        Steady,
    };

    QList<const Timeline*> tests; // In the catalog's order.
    const Timeline* shown = nullptr; // The best of them.
    bool isWholeFamily = true;
    Kind kind = Kind::Steady;

    // The newest change first and, under one driver, the worst. They point into the timelines.
    static QList<HeatMapRow> of(const Timelines& timelines, const Catalog& catalog);
};

} // namespace clgauge
