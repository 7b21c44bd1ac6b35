#pragma once

#include "core/formats/text/textformat.h"
#include "core/report/rowchoice.h"

namespace clgauge {

struct TextOptions {
    RowChoice rows; // CSV and JSON always have every row.
    QString title; // Goes before the device's name.
    QList<QByteArray> pictures; // For HTML: a PNG for each report.
};

// One comparison, one history, or any number of single runs, in UTF-8. Pass reports that are not yet narrowed.
QByteArray renderReports(const QList<Report>& reports, TextFormat format, const TextOptions& options = {});

} // namespace clgauge
