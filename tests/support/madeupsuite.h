#pragma once

#include "core/catalog/catalog.h"
#include "core/model/run.h"

// Whole made-up runs of a large GPU, for charts and pages.
namespace clgauge::test {

// Some ninety tests in the default groups, and a sweep.
Catalog madeUpCatalog();

// Each test within one of `factors`' prefixes does that much better than usual, or fails to build for 0. The passes
// scatter as real ones do, and there are shapes, peaks, a system and sensors.
Run madeUpSuite(const QString& driverVersion, const QMap<QString, double>& factors = {}, int passes = 7);

// A driver update with rows of every verdict, and a changed system.
QList<Run> madeUpUpdate();

} // namespace clgauge::test
