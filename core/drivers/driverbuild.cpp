#include "core/drivers/driverbuild.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace clgauge {
namespace {

QString outputOf(const QString& program, const QStringList& arguments, const std::stop_token& stop)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const QDeadlineTimer deadline(3000);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(100)) {
        if (stop.stop_requested() || deadline.hasExpired())
            process.kill();
    }
    const bool succeeded = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return succeeded ? QString::fromUtf8(process.readAllStandardOutput()).section(u'\n', 0, 0) : QString();
}

QString condaPackageOf(const QString& libraryPath)
{
    const QDir prefix(QDir::cleanPath(libraryPath + "/../.."));
    const QString relative = prefix.relativeFilePath(libraryPath);
    for (const QFileInfo& record : QDir(prefix.filePath("conda-meta")).entryInfoList({"*ocl*.json", "*opencl*.json"})) {
        QFile file(record.filePath());
        const QJsonObject package =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (package["files"].toArray().contains(relative))
            return package["name"].toString() + u' ' + package["version"].toString();
    }
    return {};
}

} // namespace

QString packageOf(const QString& libraryPath, const std::stop_token& stop)
{
    if (!QDir::isAbsolutePath(libraryPath))
        return {};
    if (QString conda = condaPackageOf(libraryPath); !conda.isEmpty())
        return conda;
    if (const QString owner = outputOf("dpkg-query", {"--search", libraryPath}, stop).section(": ", 0, 0);
        !owner.isEmpty())
        return outputOf("dpkg-query", {"--show", "--showformat=${Package} ${Version}", "--", owner}, stop);
    if (QString rpm = outputOf("rpm", {"-qf", "--qf", "%{NAME} %{VERSION}-%{RELEASE}\\n", libraryPath}, stop);
        !rpm.isEmpty())
        return rpm;
    return outputOf("pacman", {"-Qo", libraryPath}, stop).section(" is owned by ", 1);
}

} // namespace clgauge
