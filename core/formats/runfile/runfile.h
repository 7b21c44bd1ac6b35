#pragma once

#include "core/model/run.h"
#include "core/platform/filecontent.h"

// A run on disk: its JSON file and, while it is unfinished, a journal that says what came after.
namespace clgauge {

// The most passes of all tests fit, with each reading taken twice.
inline constexpr qint64 maxRunFileBytes = 4 * maxFileBytes;

struct RunFile {
    Run run; // With all that its journal adds.
    SavedText damage; // A sentence, if the journal is damaged.

    // Both throw an Error that names the file and the cause. The second is for a run that was found among other text.
    static RunFile read(const QString& path);
    static RunFile around(Run run, const QString& path);
};

Run readRunFile(const QString& path);

// Whether this file is a run with nothing around it, however it is indented or encoded.
bool isRunFile(const QString& path);
// Throws an Error if it cannot be read.
bool isJsonFile(const QString& path);

QString journalPathOf(const QString& runPath);
// For a journal, the file of its run. Any other path comes back as it is.
QString runPathOf(const QString& path);
// Whether this is a run's journal or lock, or a file of its code, none of which is of use by itself.
bool isBesideItsRun(const QString& path);

} // namespace clgauge
