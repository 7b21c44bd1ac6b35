#include "ui/share/exporting.h"

#include "core/analysis/devicematch.h"
#include "core/formats/text/reporttext.h"
#include "core/model/files.h"
#include "core/model/runjson.h"
#include "core/model/text.h"
#include "core/report/privacy.h"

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
    QStringList parts{"clgauge", fileNamePart(plainDeviceName(device))};
    for (const QString& detail : details)
        parts << fileNamePart(detail);
    parts.removeDuplicates();
    return joined(parts, "-");
}

QString saveRunFile(const Run& run, const QDir& folder)
{
    const QByteArray json = runToJson(run);
    const QString stem =
        fileNameOf(run.device.name, {run.driver.displayName(), run.created.toLocalTime().toString(u"yyyy-MM-dd")});
    QString path = folder.filePath(stem + ".json");
    for (int number = 2; QFileInfo::exists(path) && (QFileInfo(path).size() != json.size() || readFile(path) != json);
         ++number)
        path = folder.filePath(QStringLiteral("%1-%2.json").arg(stem, QString::number(number)));
    writeFile(path, json);
    return path;
}

} // namespace

QString ShareSubject::fileName() const
{
    const Report report = publicReport();
    if (report.history)
        return fileNameOf(report.title, {report.history->testId});
    return fileNameOf(report.title, {report.runs.first().header.driver.displayName(),
                                     report.runs.last().header.driver.displayName()});
}

QByteArray renderExport(const ShareSubject& subject, const ShareSettings& settings, ExportFormat format)
{
    const auto* text = std::get_if<TextFormat>(&format);
    const ScopedLanguage language(text && isAlwaysEnglish(*text) ? Language::English : settings.language);
    const Report report = subject.publicReport();
    if (!text)
        return renderPicture(report, std::get<PictureFormat>(format), settings.picture);
    TextOptions options{.rows = settings.picture.rows, .title = settings.picture.title};
    if (*text == TextFormat::Html)
        options.pictures << renderPicture(report, PictureFormat::Png, settings.picture);
    return renderReports({report}, *text, options);
}

void saveExport(const ShareSubject& subject, const ShareSettings& settings, const QString& path, ExportFormat otherwise)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    ExportFormat format = suffix == u"txt" ? destinations()[settings.destination].format : otherwise;
    for (const TextFormat named : {TextFormat::Csv, TextFormat::Json, TextFormat::Html, TextFormat::Markdown}) {
        if (suffix == fileSuffix(named))
            format = named;
    }
    if (const auto picture = enumFromId<PictureFormat>(suffix))
        format = *picture;
    writeFile(path, renderExport(subject, settings, format));
}

QStringList saveRunFiles(const ShareSubject& subject, const QString& folder)
{
    QStringList paths;
    for (const Run& run : anonymized(subject.runs()))
        paths << saveRunFile(run, folder);
    return paths;
}

std::unique_ptr<QMimeData> pictureMimeData(const QByteArray& png)
{
    auto data = std::make_unique<QMimeData>();
    // Our own encoding is several times smaller than the one that Qt would make of the image.
    data->setData("image/png", png);
    data->setImageData(QImage::fromData(png));
    return data;
}

void copyView(const ShareSubject& subject, ViewKind view)
{
    ShareSettings settings = ShareSettings::remembered();
    settings.picture.chart = subject.chart;
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (view == ViewKind::Chart)
        clipboard->setMimeData(pictureMimeData(renderExport(subject, settings, PictureFormat::Png)).release());
    else
        clipboard->setText(renderExport(subject, settings, destinations()[settings.destination].format));
}

} // namespace clgauge
