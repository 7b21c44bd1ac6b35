#pragma once

#include <QStringList>

namespace clgauge::importing {

// Turns each unified or side-by-side diff in the cleaned text into its two logs, the old or left one first. A diff that
// cannot be taken apart is dropped. That, and a gap between hunks, gets a sentence in `skipped`.
QString unfoldDiffs(const QString& text, QStringList& skipped);

} // namespace clgauge::importing
