#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/text/reporttext.h"
#include "core/language/language.h"
#include "ui/charts/pictures/picture.h"

#include <QCommandLineParser>

namespace clgauge {

// What "show" and "compare" share: their FILEs, and the options for the text and the chart.
class ReportOptions
{
    Q_DECLARE_TR_FUNCTIONS(ReportOptions)

public:
    static void declare(QCommandLineParser& parser);
    // Throws an Error for a bad option or an unwritable chart.
    explicit ReportOptions(const QCommandLineParser& parser);

    // All runs of these FILEs. Tells on standard error what was left out.
    QList<Run> load(const QStringList& arguments) const;

    // Of all the runs together, if --chart was given.
    void saveChart(const QList<Run>& runs) const;
    // Prints a report for each group of runs, and returns those reports.
    QList<Report> print(const QList<QList<Run>>& groups) const;

private:
    static RowChoice rowsNamed(const QString& value);
    RowChoice textRows(const Report& report) const;
    void checkChosenRows(const QList<Run>& runs) const;

    Catalog m_catalog;
    QList<Api> m_apis;
    std::optional<Language> m_language;
    std::optional<RowChoice> m_rows;
    TextFormat m_format;
    TextOptions m_text;
    PictureOptions m_picture;
    QString m_chartPath;
};

} // namespace clgauge
