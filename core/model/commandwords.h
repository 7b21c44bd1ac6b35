#pragma once

#include <QStringList>

namespace clgauge {

// The arguments that a shell would make of a typed line, by its quotes and backslashes, and with a leading "~/". Throws
// an Error for what only a shell could do, such as a pipe or a variable.
QStringList commandWordsOf(const QString& line);

} // namespace clgauge
