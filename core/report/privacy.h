#pragma once

#include "core/model/run.h"
#include "core/report/anonymizer.h"

namespace clgauge {

// Copies that are safe to post: without user names, host names, home paths, serial numbers or UUIDs, whether this
// computer's or those in someone else's pasted log. A run keeps its id, so that opening it twice makes no duplicate.
Run anonymized(const Run& run, Identity identity = Identity::ofThisComputer());

// A name that one of the runs gives away goes from all.
QList<Run> anonymized(QList<Run> runs, Identity identity = Identity::ofThisComputer());

QString anonymized(const QString& text, Identity identity = Identity::ofThisComputer());

} // namespace clgauge
