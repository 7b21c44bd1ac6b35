#pragma once

#include "core/engine/plan.h"

#include <QCommandLineParser>

namespace clgauge {

// The options of every command that measures, which say what on.
void declareDeviceOptions(QCommandLineParser& parser);
// Those of "run" and "check", which say what to measure.
void declareTestOptions(QCommandLineParser& parser);
// Those of "run" alone, which name an earlier run.
void declareSourceOptions(QCommandLineParser& parser);

// The one run of a FILE of the command line.
Run modelIn(const QString& argument);

// Checks the options, asks the drivers, and says on standard error what is amiss with them. What the options leave open
// is as in `model`, if there is one. Throws an Error for bad usage, and NoDevice.
Plan planFromOptions(const QCommandLineParser& parser, const Catalog& catalog, const std::optional<Run>& model);

} // namespace clgauge
