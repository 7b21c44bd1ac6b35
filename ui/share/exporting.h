#pragma once

#include "ui/share/destination.h"

#include <variant>

class QMimeData;

// What leaves the window: pictures, texts and run files, all anonymized. Whatever fails throws an Error.
namespace clgauge {

// A run, a comparison or a history.
struct ShareSubject {
    std::function<Report()> publicReport; // Built afresh for each export.
    std::function<QList<Run>()> runs; // As stored.
    ChartKind chart = ChartKind::Change;
    QStringList selectedRows; // Several of them are what "Chosen rows" starts with.

    // Without a suffix: "clgauge-Example-GPU-550.120-560.35".
    QString fileName() const;
};

using ExportFormat = std::variant<PictureFormat, TextFormat>;

// The one place where an export's report is built and rendered.
QByteArray renderExport(const ShareSubject& subject, const ShareSettings& settings, ExportFormat format);

// The name's suffix decides the format, where it is that of one. ".txt" is the destination's text.
void saveExport(const ShareSubject& subject, const ShareSettings& settings, const QString& path,
                ExportFormat otherwise);

// Returns the paths. No file is replaced, unless by the same run.
QStringList saveRunFiles(const ShareSubject& subject, const QString& folder);

// For the clipboard or a drag.
std::unique_ptr<QMimeData> pictureMimeData(const QByteArray& png);

// For Ctrl+C, as the Share dialog was last set: the picture for a chart, the text for a table.
enum class ViewKind { Chart, Table };
void copyView(const ShareSubject& subject, ViewKind view);

} // namespace clgauge
