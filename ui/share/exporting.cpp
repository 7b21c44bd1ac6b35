#include "ui/share/exporting.h"

#include "core/analysis/cardmatch.h"
#include "core/formats/text/reporttext.h"
#include "core/model/json/runjson.h"
#include "core/model/text.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"
#include "core/report/programwords.h"
#include "ui/charts/pictures/chartfolder.h"
#include "ui/charts/pictures/png.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace clgauge {
namespace {

QString fileNamePart(const QString& text)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9.]+");
    static const QRegularExpression edges("^[-.]+|[-.]+$");
    return QString(text).replace(unsafe, "-").left(32).remove(edges);
}

QString fileNameOf(const QString& device, const QStringList& details)
{
    QStringList parts{"clgauge", fileNamePart(device)};
    for (const QString& detail : details)
        parts << fileNamePart(detail);
    parts.removeDuplicates();
    return joined(parts, "-");
}

QString saveRunFile(const Run& run, const QDir& folder)
{
    const QByteArray json = runToJson(run);
    const QString stem =
        fileNameOf(cardName(run.device), {driverName(run), run.created.toLocalTime().toString(u"yyyy-MM-dd")});
    QString path = folder.filePath(stem + ".json");
    for (int number = 2; QFileInfo::exists(path) && (QFileInfo(path).size() != json.size() || readFile(path) != json);
         ++number)
        path = folder.filePath(QStringLiteral("%1-%2.json").arg(stem, QString::number(number)));
    writeFile(path, json);
    return path;
}

} // namespace

ShareSettings ShareSubject::startingSettings() const
{
    ShareSettings settings = ShareSettings::remembered();
    settings.picture.chart = chart;
    settings.picture.chartId = currentChart;
    if (isOneChart || chart == ChartKind::Values)
        settings.picture.layout = isOneChart ? PictureLayout::OneChart : PictureLayout::Full;
    return settings;
}

Exporter::Exporter(ShareSubject subject)
    : m_subject(std::move(subject))
{
}

void Exporter::hideProgramNames(bool areHidden)
{
    m_hidesProgramNames = areHidden;
    m_reports.clear();
}

QList<Run> Exporter::runs() const
{
    return m_hidesProgramNames ? ProgramAliases().appliedTo(m_subject.runs()) : m_subject.runs();
}

Report Exporter::withAliases(const Report& named) const
{
    ProgramAliases aliases;
    const QList<Run> renamed = aliases.appliedTo(m_subject.runs());
    if (const auto* results = named.as<Results>()) {
        QList<BarChoice> bars;
        std::ranges::transform(results->runs, std::back_inserter(bars), &ReportRun::bars);
        return buildReport(renamed, Catalog::builtIn(), Audience::Public, {}, bars);
    }
    QList<RunSummary> summaries;
    for (const Run& run : renamed)
        summaries << RunSummary::of(run, {});
    if (const auto* history = named.as<HistoryBody>())
        return buildHistoryReport(summaries, aliases.of(history->testId), Catalog::builtIn(), Audience::Public);
    return named.as<HeatMapBody>() ? buildHeatMapReport(summaries, Catalog::builtIn(), Audience::Public) : named;
}

const Report& Exporter::report(Language language)
{
    if (!m_reports.contains(language)) {
        const ScopedLanguage scope(language);
        m_reports.emplace(language,
                          m_hidesProgramNames ? withAliases(m_subject.publicReport()) : m_subject.publicReport());
    }
    return m_reports.at(language);
}

QString Exporter::fileName(Language language)
{
    const Report& named = report(language);
    QStringList details;
    if (const auto* results = named.as<Results>())
        details << driverName(results->runs.first().header) << driverName(results->runs.last().header);
    if (const auto* history = named.as<HistoryBody>())
        details << history->testId;
    return fileNameOf(named.heading.title, details);
}

qsizetype Exporter::saveCharts(const ShareSettings& settings, const QString& folder)
{
    const ScopedLanguage scope(settings.language);
    PictureOptions options = settings.picture;
    if (options.rows.kind == RowChoice::Changed || options.layout == PictureLayout::OneChart)
        options.rows = {RowChoice::Best};
    return clgauge::saveCharts(report(settings.language), folder, options);
}

QImage Exporter::paint(const ShareSettings& settings)
{
    const ScopedLanguage scope(settings.language);
    return paintPicture(report(settings.language), settings.picture);
}

QByteArray Exporter::render(const ShareSettings& settings, ExportFormat format, const QByteArray& png)
{
    const auto* text = std::get_if<TextFormat>(&format);
    const Language language = text && isAlwaysEnglish(*text) ? Language::English : settings.language;
    const ScopedLanguage scope(language);
    if (text)
        return renderReports({report(language)}, *text, {settings.picture.rows, settings.picture.title, {png}});
    const PictureFormat picture = std::get<PictureFormat>(format);
    // A picture that could not be painted is tried again, for the error that says why.
    return picture == PictureFormat::Png && !png.isEmpty() ? png
                                                           : renderPicture(report(language), picture, settings.picture);
}

ExportFormat formatOfFile(const QString& path, const ShareSettings& settings, ExportFormat otherwise)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const TextFormat own = destinations()[settings.destination].format;
    if (const auto picture = enumFromId<PictureFormat>(suffix))
        return *picture;
    for (const TextFormat named : {own, TextFormat::Csv, TextFormat::Json, TextFormat::Html, TextFormat::Markdown}) {
        if (suffix == fileSuffix(named))
            return named;
    }
    return suffix == u"txt" ? own : otherwise;
}

QStringList saveRunFiles(const QList<Run>& runs, const QString& folder)
{
    QStringList paths;
    for (const Run& run : anonymized(runs))
        paths << saveRunFile(run, folder);
    return paths;
}

std::unique_ptr<QMimeData> pictureMimeData(const QImage& image, const QByteArray& png)
{
    auto data = std::make_unique<QMimeData>();
    // Our own encoding is several times smaller than the one that Qt would make of the image.
    data->setData("image/png", png);
    data->setImageData(image);
    return data;
}

void copyView(const ShareSubject& subject, ViewKind view)
{
    const ShareSettings settings = subject.startingSettings();
    const TextFormat format = destinations()[settings.destination].format;
    Exporter exporter(subject);
    const QImage image = view == ViewKind::Chart || format == TextFormat::Html ? exporter.paint(settings) : QImage();
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (view == ViewKind::Chart)
        clipboard->setMimeData(pictureMimeData(image, encodedPng(image)).release());
    else
        clipboard->setText(exporter.render(settings, format, encodedPng(image)));
}

} // namespace clgauge
