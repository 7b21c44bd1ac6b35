#include "app/commands/reportoptions.h"

#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/input.h"
#include "app/commands/output.h"
#include "core/catalog/catalog.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "ui/charts/pictures/chartfolder.h"

namespace clgauge {

void ReportOptions::declare(QCommandLineParser& parser)
{
    declareFormatOption(parser);
    declareInputApiOption(parser);
    parser.addOptions({
        {"chart", tr("Also save a picture, as .png, .svg or .pdf."), CommandText::tr("FILE")},
        {"charts", tr("Also save a PNG for each test that --rows chooses, and their figures as data.csv."),
         CommandText::tr("FOLDER")},
        {"name", tr("What to call a run in charts and texts. Give it once for each run, in their order."),
         CommandText::tr("TEXT")},
        {"highlight", tr("Make the bars of this run stand out. The first is 1."), CommandText::tr("NUMBER")},
        {"keep-order",
         tr("Keep the bars in the order of the runs, rather than sort cards by result and drivers by version.")},
        {"card", tr("Make the picture a card: the answer alone, in letters that can be read on a phone.")},
        {"rows",
         tr("\"changed\", \"best\" (each best width, and all that changed or failed), \"all\", or ids such as "
            "\"fp32,blas.sgemm\". By default terminal text has all, and a post or picture what changed. CSV and JSON "
            "always have all."),
         CommandText::tr("ROWS")},
        {"title", tr("A title for the text and the picture."), CommandText::tr("TEXT")},
        {"language", tr("Of the text and the picture, English by default: %1.").arg(everyIdOf<Language>()),
         CommandText::tr("LANGUAGE")},
        {"dark", tr("Draw the picture on a dark background.")},
        {"values", tr("Draw a comparison as a chart for each test, rather than as its changes.")},
        {"width", tr("The picture's width; %1 by default.").arg(PictureOptions::defaultWidth),
         CommandText::tr("PIXELS")},
    });
}

ReportOptions::ReportOptions(const QCommandLineParser& parser)
    : m_apis(apiOption(parser))
    , m_format(formatOption(parser))
    , m_text{.title = parser.value("title")}
    , m_chartPath(parser.value("chart"))
    , m_chartsFolder(parser.value("charts"))
    , m_bars(barChoices(parser))
    , m_nameCount(parser.values("name").size())
{
    m_text.rows = usualRows(m_format);
    if (parser.isSet("rows"))
        m_text.rows = m_picture.rows = m_chartsRows = rowsNamed(parser.value("rows"));
    m_language = enumFromId<Language>(parser.value("language"));
    if (parser.isSet("language") && !m_language)
        throw Error(
            tr("There is no language \"%1\". Choose one of: %2.").arg(parser.value("language"), everyIdOf<Language>()));
    m_picture.title = m_text.title;
    m_picture.layout = parser.isSet("card") ? PictureLayout::Card : PictureLayout::Full;
    if (parser.isSet("card") && !parser.isSet("chart") && m_format != TextFormat::Html)
        throw Error(tr("--card needs --chart, which names the picture's file."));
    m_picture.dark = parser.isSet("dark");
    m_picture.chart = parser.isSet("values") ? ChartKind::Values : ChartKind::Change;
    if (parser.isSet("width"))
        m_picture.width = qRound(numberOption(parser, "width", PictureOptions::minWidth, PictureOptions::maxWidth));
    if (parser.isSet("chart")) {
        pictureFormatOf(m_chartPath);
        checkWritable(m_chartPath);
    }
}

QList<BarChoice> ReportOptions::barChoices(const QCommandLineParser& parser)
{
    const QStringList names = parser.values("name");
    const int highlighted = parser.isSet("highlight") ? qRound(numberOption(parser, "highlight", 1, maxReportRuns)) : 0;
    QList<BarChoice> choices;
    for (int i = 0; i < std::max<qsizetype>(names.size(), maxReportRuns); ++i)
        choices.append(
            {names.value(i), parser.isSet("keep-order") ? std::optional(i) : std::nullopt, i + 1 == highlighted});
    return choices;
}

RowChoice ReportOptions::rowsNamed(const QString& value)
{
    const QStringList ids = metric::listedIn(value);
    const QHash<QString, RowChoice::Kind> kinds{
        {"changed", RowChoice::Changed}, {"best", RowChoice::Best}, {"", RowChoice::Best}, {"all", RowChoice::All}};
    const RowChoice::Kind kind = kinds.value(ids.join(u','), RowChoice::Chosen);
    return {kind, kind == RowChoice::Chosen ? ids : QStringList()};
}

QList<Run> ReportOptions::load(const QStringList& arguments) const
{
    QList<Run> runs;
    for (const QString& argument : arguments)
        runs << runsIn(argument, m_apis);
    checkChosenRows(runs);
    // A log may hold several runs, and a name must not land on the wrong one.
    if ((m_nameCount > 0 && m_nameCount != runs.size())
        || std::ranges::any_of(m_bars.mid(runs.size()), &BarChoice::isHighlighted))
        throw Error(
            tr("The files hold %n run(s). Give --name for each of them or for none, and --highlight one of them.",
               nullptr, runs.size()));
    return runs;
}

void ReportOptions::checkChosenRows(const QList<Run>& runs) const
{
    QStringList ids;
    for (const Run& run : runs)
        ids << run.testIds();
    for (const QString& prefix : std::as_const(m_picture.rows.ids)) {
        if (std::ranges::none_of(ids, [&](const QString& id) { return RowChoice{.ids = {prefix}}.names(id); }))
            throw Error(tr("--rows names \"%1\", but the runs hold no such test.").arg(prefix));
    }
}

ReportMaker ReportOptions::reportOn(const QList<Run>& runs) const
{
    return [runs, bars = m_bars] { return buildReport(runs, Catalog::builtIn(), Audience::Public, {}, bars); };
}

void ReportOptions::saveChart(const ReportMaker& make) const
{
    const ScopedLanguage language(m_language.value_or(Language::English));
    if (!m_chartPath.isEmpty())
        savePicture(make(), m_chartPath, m_picture);
    if (!m_chartsFolder.isEmpty()) {
        PictureOptions each = m_picture;
        each.rows = m_chartsRows;
        saveCharts(make(), m_chartsFolder, each);
    }
}

void ReportOptions::print(const QList<ReportMaker>& makers) const
{
    // Terminal text is for the user, and every other format for strangers.
    std::optional<ScopedLanguage> language;
    if (m_language || m_format != TextFormat::Text)
        language.emplace(m_language && !isAlwaysEnglish(m_format) ? *m_language : Language::English);
    QList<Report> reports;
    TextOptions text = m_text;
    for (const ReportMaker& make : makers) {
        const auto* results = reports.emplaceBack(make()).as<Results>();
        if (m_format == TextFormat::Html && makers.size() * (results ? results->runs.size() : 1) <= maxReportRuns)
            text.pictures << renderPicture(reports.last(), PictureFormat::Png, m_picture);
    }
    // Text after a picture would spoil it.
    if (!isStandardOutput(m_chartPath))
        printResult(renderReports(reports, m_format, text));
}

} // namespace clgauge
