#include "app/commands/output.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/formats/text/reporttext.h"
#include "core/report/buildreport.h"

namespace clgauge {

void declareFormatOption(QCommandLineParser& parser)
{
    parser.addOption({"format", CommandText::tr("Print as one of: %1.").arg(everyIdOf<TextFormat>()),
                      CommandText::tr("FORMAT"), idOf(TextFormat::Text)});
}

TextFormat formatOption(const QCommandLineParser& parser)
{
    return textFormatNamed(parser.value("format"));
}

std::optional<ScopedLanguage> languageOf(TextFormat format)
{
    if (format == TextFormat::Text)
        return std::nullopt;
    return std::optional<ScopedLanguage>(std::in_place, Language::English);
}

ReportMaker publicReportOn(const QList<Run>& runs)
{
    return [runs] { return buildReport(runs, Catalog::builtIn(), Audience::Public); };
}

QList<ReportMaker> publicReportOnEach(const QList<Run>& runs)
{
    QList<ReportMaker> makers;
    for (const Run& run : runs)
        makers << publicReportOn({run});
    return makers;
}

RowChoice usualRows(TextFormat format)
{
    return {format == TextFormat::Text ? RowChoice::All : RowChoice::Changed};
}

void printReports(const QList<ReportMaker>& makers, TextFormat format)
{
    const auto language = languageOf(format);
    QList<Report> reports;
    for (const ReportMaker& make : makers)
        reports << make();
    printResult(renderReports(reports, format, {.rows = usualRows(format)}));
}

} // namespace clgauge
