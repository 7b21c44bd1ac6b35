#include "core/drivers/vulkanmanifests.h"

#include "core/platform/drivers.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clgauge {
namespace {

std::optional<QByteArray> startOf(const QString& path, qint64 mostBytes = 1 << 20)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? std::optional(file.read(mostBytes))
                                                                      : std::nullopt;
}

QJsonObject driverIn(const QString& manifest)
{
    return QJsonDocument::fromJson(startOf(manifest).value_or(QByteArray())).object()["ICD"].toObject();
}

// Distributions put the manifests for 32-bit programs beside the others.
bool isForOtherPrograms(const DriverSource& source)
{
    if (const QString bits = driverIn(source.icdPath)["library_arch"].toString(); !bits.isEmpty())
        return bits.toInt() != QSysInfo::WordSize;
    // The fifth byte of a library is 1 for 32 bits, and 2 for 64.
    if (const auto head = source.library.contains(u'/') ? startOf(source.library, 5) : std::nullopt;
        head && head->size() == 5 && head->startsWith("\177ELF"))
        return 32 * head->back() != QSysInfo::WordSize;
    static const QRegularExpression of32Bits(R"(\.(i[3-6]86|armv7l)\.json$)");
    return QSysInfo::WordSize == 64 && source.icdPath.contains(of32Bits);
}

IcdFlaw flawOf(const std::optional<QByteArray>& text, const QString& library)
{
    if (!text)
        return IcdFlaw::Unreadable;
    if (library.isEmpty())
        return QJsonDocument::fromJson(*text).isNull() && !text->isEmpty() ? IcdFlaw::Malformed : IcdFlaw::Empty;
    return text->startsWith("\xEF\xBB\xBF") ? IcdFlaw::ByteOrderMark : IcdFlaw::None;
}

} // namespace

DriverSource readManifest(const QString& path)
{
    DriverSource source{.icdPath = path, .library = driverIn(path)["library_path"].toString(), .api = Api::Vulkan};
    source.flaw = flawOf(startOf(path), source.library);
    if (source.library.contains(u'/'))
        source.library = QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(source.library));
    return source;
}

QList<DriverSource> readManifests(const QStringList& paths)
{
    QList<DriverSource> sources;
    for (const QString& path : paths) {
        const QFileInfoList files = QFileInfo(path).isDir()
                                        ? QDir(path).entryInfoList({"*.json"}, QDir::Files | QDir::System, QDir::Name)
                                        : QFileInfoList{QFileInfo(path)};
        for (const QFileInfo& file : files) {
            const DriverSource source = readManifest(file.absoluteFilePath());
            const bool isRepeated =
                !source.library.isEmpty() && std::ranges::count(sources, source.library, &DriverSource::library) > 0;
            if (!isRepeated && !isForOtherPrograms(source))
                sources << source;
        }
    }
    return sources;
}

QList<DriverSource> installedVulkanDrivers(const QProcessEnvironment& environment)
{
    const auto listed = [&](const char* variable) {
        return environment.value(variable).split(QDir::listSeparator(), Qt::SkipEmptyParts);
    };
    for (const char* variable : {"VK_DRIVER_FILES", "VK_ICD_FILENAMES"}) {
        if (!listed(variable).isEmpty())
            return readManifests(listed(variable));
    }
    return readManifests(listed("VK_ADD_DRIVER_FILES") + platform::manifestFolders(environment));
}

QByteArray manifestOf(const DriverSource& source)
{
    const QJsonObject driver = driverIn(source.icdPath);
    // The loader hides what the manifest's version lacks. A bare library is taken at its own word.
    return QJsonDocument(
               QJsonObject{{"file_format_version", "1.0.0"},
                           {"ICD", QJsonObject{{"library_path", source.library},
                                               {"api_version", driver.value("api_version").toString("1.3.0")}}}})
        .toJson();
}

} // namespace clgauge
