#pragma once

#include "ui/charts/pictures/picture.h"

namespace clgauge {

// The rows of a report that these choose, each of which can be a picture of its own. "What changed" may be none.
QList<Row> chartedRows(const Report& report, const RowChoice& rows);

// Saves a PNG for each of those, named by its id, and their figures as data.csv. It makes the folder if need be, and
// returns how many charts there are. Throws an Error if there are none, or if a file cannot be written.
qsizetype saveCharts(const Report& report, const QString& folder, PictureOptions options);

} // namespace clgauge
