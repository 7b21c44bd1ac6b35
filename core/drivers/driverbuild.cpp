#include "core/drivers/driverbuild.h"

#include "core/platform/drivers.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clgauge {
namespace {

QString condaPackageOf(const QString& libraryPath)
{
    const QDir prefix(platform::prefixOf(libraryPath));
    const QString relative = prefix.relativeFilePath(libraryPath);
    for (const QFileInfo& record :
         QDir(prefix.filePath("conda-meta")).entryInfoList({"*ocl*.json", "*opencl*.json", "mesa*.json"})) {
        QFile file(record.filePath());
        const QJsonObject package =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (package["files"].toArray().contains(relative))
            return package["name"].toString() + u' ' + package["version"].toString();
    }
    return {};
}

QByteArray contentHash(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

} // namespace

QString buildIdOf(const platform::SharedLibrary& library)
{
    const QByteArray id = library.linkersBuildId();
    return QString::fromLatin1(
        (id.isEmpty() && library.loadError().isEmpty() ? contentHash(library.path()) : id).toHex());
}

QString packageOf(const QString& libraryPath, const std::stop_token& stop)
{
    if (!QDir::isAbsolutePath(libraryPath))
        return {};
    const QString conda = condaPackageOf(libraryPath);
    return conda.isEmpty() ? platform::systemPackageOf(libraryPath, stop) : conda;
}

} // namespace clgauge
