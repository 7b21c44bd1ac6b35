#pragma once

#include "ui/share/destination.h"

#include <map>
#include <variant>

class QMimeData;

// What leaves the window: pictures, texts and run files, all anonymized. Whatever fails throws an Error.
namespace clgauge {

// A run, a comparison or a history.
struct ShareSubject {
    std::function<Report()> publicReport; // In the language of the moment.
    std::function<QList<Run>()> runs; // As stored.
    ChartKind chart = ChartKind::Change;
    QStringList selectedRows; // Several of them are what "Chosen rows" starts with.
    QString currentChart; // What "One test's chart" starts with.
    bool isOneChart = false;

    // As Share was last set, except that a view of the values is shared as that.
    ShareSettings startingSettings() const;
};

using ExportFormat = std::variant<PictureFormat, TextFormat>;

// Renders one subject. Anonymizing takes longer than drawing, so it builds the report once for each language.
class Exporter
{
public:
    explicit Exporter(ShareSubject subject);

    const ShareSubject& subject() const { return m_subject; }
    // For reports and run files alike.
    void hideProgramNames(bool areHidden);
    QList<Run> runs() const;
    const Report& report(Language language);
    // Without a suffix: "clgauge-Example-GPU-550.120-560.35".
    QString fileName(Language language);

    // Of the chosen rows, or else of each test's best width. Returns how many.
    qsizetype saveCharts(const ShareSettings& settings, const QString& folder);
    QImage paint(const ShareSettings& settings);
    // `png` is that painting encoded, which a PNG and a web page need.
    QByteArray render(const ShareSettings& settings, ExportFormat format, const QByteArray& png);

private:
    Report withAliases(const Report& named) const;

    ShareSubject m_subject;
    bool m_hidesProgramNames = false;
    std::map<Language, Report> m_reports;
};

// The name's suffix decides the format, where it is that of one. ".txt" is the destination's text.
ExportFormat formatOfFile(const QString& path, const ShareSettings& settings, ExportFormat otherwise);

// Returns the paths. No file is replaced, unless by the same run.
QStringList saveRunFiles(const QList<Run>& runs, const QString& folder);

// For the clipboard or a drag.
std::unique_ptr<QMimeData> pictureMimeData(const QImage& image, const QByteArray& png);

// For Ctrl+C, as the Share dialog was last set: the picture for a chart, the text for a table.
enum class ViewKind { Chart, Table };
void copyView(const ShareSubject& subject, ViewKind view);

} // namespace clgauge
