#pragma once

#include "core/catalog/catalog.h"
#include "core/model/run.h"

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

    // Its figures are those of the best test of the first family that has any.
    static TestRow of(const QStringList& testIds, const Run& run);
};

} // namespace clgauge
