#pragma once

#include "core/engine/plan.h"

#include <QCommandLineParser>

#include <functional>

// What "run", "check" and "stability" share.
namespace clgauge {

void declareMeasuringOptions(QCommandLineParser& parser);

struct Measured {
    QList<Run> runs;
    bool areSaved = true; // In the store or, if that was asked for, by --output.
    bool areCopied = true;
};

// Measures with progress on standard error, writes --output, has the runs printed, and says what comes next.
Measured carryOut(const QCommandLineParser& parser, Plan plan, const std::function<void(const QList<Run>&)>& print);

} // namespace clgauge
