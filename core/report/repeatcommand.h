#pragma once

#include "core/catalog/catalog.h"
#include "core/model/run.h"

namespace clgauge {

// Lines for a POSIX shell that measure the same tests on the same devices. They set the drivers' and the system's
// variables, as far as those affect drivers.
struct RepeatCommands {
    QStringList lines;
    QStringList cautions; // Sentences, if a line leaves a variable out, or loads something that a run names.

    // With the cautions as comments.
    QString script() const;
};

// Empty for an imported run.
RepeatCommands repeatCommand(const Run& run, const Catalog& catalog);

// For compared runs, without repeats, and with only those of the system's variables in which they differ. Drivers that
// can be measured side by side share one line.
RepeatCommands repeatCommands(QList<Run> runs, const Catalog& catalog, bool ofOneCard);

// One word for a POSIX shell, on one line. A leading "~/" still means the home folder.
QString shellWord(const QString& text);

} // namespace clgauge
