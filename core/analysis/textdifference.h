#pragma once

#include <QString>

namespace clgauge {

// The hunks of a unified diff, without the two lines that name its files. Empty if the lines are the same.
// Where thousands of lines differ, they are all shown as replaced, rather than matched at length.
QString unifiedDifference(const QString& before, const QString& after);

} // namespace clgauge
