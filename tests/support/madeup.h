#pragma once

#include "core/model/run.h"

#include <QRandomGenerator>

// Made-up values for tests.
namespace clgauge::test {

TestResult okResult(const QString& id, const QList<double>& passMedians, const Unit& unit = Unit::gflops());
TestResult resultWithStatus(const QString& id, Status status, const QString& note = {});

// Of the GPU "Example GPU 9000". Each is a minute later than the last.
Run madeUpRun(const QString& driverVersion, const QList<TestResult>& results);

// Letters mixed with markup, separators, control characters and other scripts.
QString awkwardText(QRandomGenerator& random);
Run randomRun(QRandomGenerator& random);

} // namespace clgauge::test
