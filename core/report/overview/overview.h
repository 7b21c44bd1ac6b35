#pragma once

#include "core/analysis/health.h"
#include "core/report/overview/resultbars.h"

namespace clgauge {

struct Tile {
    QString testId;
    QString title;
    QString figure; // The number, or the status of a failure.
    QString unit;
    QString remark; // For a time: "lower is better".
    std::optional<double> shareOfPeak;
    bool isShort = false;
    bool hasFailed = false;
};

// What is said of a single run before its rows.
struct Overview {
    static constexpr qsizetype mostTiles = 8;

    Health::Level level = Health::Level::Unknown;
    QString sentence; // "Healthy: arithmetic at 96% and memory at 91% of the peak."
    QString advice; // Its cause, and what to try; empty for a sound card.
    QStringList notes; // Further sentences, the advice first.
    QString counts; // "Tests: 103 measured and checked, 2 failed."
    QString failedId; // The first test that failed.
    QList<Tile> tiles;
    QHash<QString, ResultBar> bars;

    static Overview of(const Run& run, const Catalog& catalog);
};

} // namespace clgauge
