#pragma once

#include "core/model/run.h"

// The JSON lines that say what an unfinished run has gained since its file was written.
namespace clgauge {

// What `run` has gained since `earlier`. A line that was cut off, or whose news the file has already, does no harm.
QByteArray journalEntry(const Run& earlier, const Run& run);
// Whether `run` has replaced the last reading that a test had in `earlier`. An entry says that too.
bool hasRetake(const Run& earlier, const Run& run);
// Follows each entry, and names the test that is measured next. A journal without it could not be written any more.
QByteArray journalEnding(const Run& run);

// Adds all that is intact, whatever the bytes are. Returns a sentence on any damage, which the run's note gains too.
SavedText replayJournal(const QByteArray& lines, Run& run);

// Whether this only holds the place of a reading that a damaged journal has lost.
bool isLost(const Reading& reading);

} // namespace clgauge
