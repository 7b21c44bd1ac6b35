#pragma once

#include "app/commands/output.h"
#include "core/catalog/catalog.h"
#include "core/formats/text/reporttext.h"
#include "core/language/language.h"
#include "ui/charts/pictures/picture.h"

#include <QCommandLineParser>

namespace clgauge {

// What "show", "compare" and "history" share: their FILEs, and the options for the text and the chart.
class ReportOptions
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static void declare(QCommandLineParser& parser);
    // Throws an Error for a bad option or an unwritable chart.
    explicit ReportOptions(const QCommandLineParser& parser);

    // All runs of these FILEs. Tells on standard error what was left out.
    QList<Run> load(const QStringList& arguments) const;

    // For the public, with the bars as the options have them.
    ReportMaker reportOn(const QList<Run>& runs) const;

    // It does nothing without --chart or --charts.
    void saveChart(const ReportMaker& make) const;

    void print(const QList<ReportMaker>& makers) const;

private:
    static QList<BarChoice> barChoices(const QCommandLineParser& parser);
    static RowChoice rowsNamed(const QString& value);
    void checkChosenRows(const QList<Run>& runs) const;

    QList<Api> m_apis;
    std::optional<Language> m_language;
    TextFormat m_format;
    TextOptions m_text;
    PictureOptions m_picture;
    QString m_chartPath;
    QString m_chartsFolder;
    RowChoice m_chartsRows{RowChoice::Best};
    QList<BarChoice> m_bars;
    qsizetype m_nameCount;
};

} // namespace clgauge
