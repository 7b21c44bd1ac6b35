#pragma once

#include "core/analysis/families.h"
#include "core/analysis/timeline.h"
#include "core/catalog/catalog.h"

namespace clgauge {

// A fold of tests through all of a card's drivers.
struct HeatMapRow {
    enum class Kind {
        Changed,
        Drifted, // No single step counts, but their sum does.
        Differs, // It fails, or differs without a verdict.
        Steady,
    };

    QList<const Timeline*> tests;
    const Timeline* lead = nullptr;
    QList<const Timeline*> shown; // Whose step stands for the row, under each driver.
    QList<Conclusion> steps; // Those steps.
    bool isWholeFamily = true;
    Kind kind = Kind::Steady;
    std::optional<qsizetype> lastChanged; // A driver.

    // The newest change comes first and, under one driver, the worst. They point into the timelines.
    static QList<HeatMapRow> of(const Timelines& timelines, const Catalog& catalog);
};

// Which of a heat map's rows to keep where there is room for only some, given their verdicts under each driver: what
// the newest change made worse, and then a row of each driver's changes in turn. They keep their order.
QList<qsizetype> mostTellingRows(const QList<QList<Verdict>>& rows, qsizetype count);

} // namespace clgauge
