#include "core/drivers/vulkanmanifests.h"

#include "core/platform/drivers.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clgauge {
namespace {

std::optional<QJsonObject> manifestAt(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return QJsonDocument::fromJson(file.read(mostBytes)).object();
}

// Distributions put the manifests for 32-bit programs beside the others.
bool isForOtherPrograms(const QString& path)
{
    static const QRegularExpression of32Bits(R"((\.i[3-6]86|\.armv7l|32)\.json$)");
    const QString bits = manifestAt(path).value_or(QJsonObject())["ICD"].toObject().value("library_arch").toString();
    if (!bits.isEmpty())
        return bits.toInt() != QSysInfo::WordSize;
    return QSysInfo::WordSize == 64 && path.contains(of32Bits);
}

} // namespace

DriverSource readManifest(const QString& path)
{
    DriverSource source{.icdPath = path, .api = Api::Vulkan};
    const auto manifest = manifestAt(path);
    source.library = manifest.value_or(QJsonObject())["ICD"].toObject().value("library_path").toString();
    if (source.library.isEmpty())
        source.flaw = manifest ? IcdFlaw::Empty : IcdFlaw::Unreadable;
    else if (source.library.contains(u'/'))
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
            if (!isRepeated && !isForOtherPrograms(source.icdPath))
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
    QJsonObject driver = manifestAt(source.icdPath).value_or(QJsonObject())["ICD"].toObject();
    // The loader hides what the manifest's version lacks. A bare library is taken at its own word.
    return QJsonDocument(
               QJsonObject{{"file_format_version", "1.0.0"},
                           {"ICD", QJsonObject{{"library_path", source.library},
                                               {"api_version", driver.value("api_version").toString("1.3.0")}}}})
        .toJson();
}

} // namespace clgauge
