#pragma once

#include "core/engine/plan.h"

#include <QCommandLineParser>

#include <functional>

// What "run" and "check" share.
namespace clgauge {

void declareMeasuringOptions(QCommandLineParser& parser);

struct Measured {
    QList<Run> runs;
    bool areSaved = true; // In the store or, if that was asked for, by --output.
    bool areCopied = true;
};

// Measures with progress on standard error, writes --output, has the runs printed, and says what comes next.
Measured carryOut(const QCommandLineParser& parser, const Plan& plan,
                  const std::function<void(const QList<Run>&)>& print);

} // namespace clgauge
