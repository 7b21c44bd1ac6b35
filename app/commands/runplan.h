#pragma once

#include "core/engine/plan.h"

#include <QCommandLineParser>

namespace clgauge {

// The options of "clgauge run" that say what to measure.
void declarePlanOptions(QCommandLineParser& parser);

// Checks the options, asks the drivers, and says on standard error what is amiss with them. Throws an Error for bad
// usage or no device.
Plan planFromOptions(const QCommandLineParser& parser, const Catalog& catalog);

} // namespace clgauge
