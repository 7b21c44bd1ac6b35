#pragma once

#include "core/analysis/peakshare.h"
#include "core/catalog/catalog.h"

namespace clgauge {

// What the Run page shows for one test, or for the tests of a family or group together.
struct TestRow {
    QString bestId; // The test whose figures these are.
    std::optional<double> value;
    Unit unit;
    std::optional<double> spread; // As a fraction of the value.
    std::optional<double> shareOfPeak;
    std::optional<Status> status;
    QString statusText;
    QString note;
    QString failedId; // The first failed test.
    bool isBeingMeasured = false;

    // Its figures are those of the best test of the family that leads the group, or else of the first that has any.
    static TestRow of(const QStringList& testIds, const Run& run, const Peaks& peaks);
};

} // namespace clgauge
