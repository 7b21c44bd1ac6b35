#include "core/platform/drivers.h"

#include "core/platform/childprocess.h"

#include <QDir>
#include <QRegularExpression>

namespace clgauge::platform {
namespace {

// Its first line; empty if it fails.
QString outputOf(const QString& program, const QStringList& arguments, const std::stop_token& stop)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    QByteArray output;
    ChildProcess child(
        program, arguments, environment, stop, [&](const QByteArray& piece) { output += piece; },
        [](const QByteArray&) {});
    const Ending ending = child.waitForEnd(QDeadlineTimer(3000));
    return ending.cause == Ending::Cause::Exited && ending.code == 0 ? QString::fromUtf8(output).section(u'\n', 0, 0)
                                                                     : QString();
}

QStringList existingFolders(const QStringList& roots, const QStringList& subfolders)
{
    QStringList folders;
    for (const QString& root : roots) {
        for (const QString& subfolder : subfolders) {
            if (QFileInfo(root + subfolder).isDir())
                folders << QDir::cleanPath(root + subfolder);
        }
    }
    return folders;
}

// An unpacked package has the layout of a whole system.
QStringList prefixesIn(const QString& prefix)
{
    QStringList subfolders{"", "/usr", "/usr/local"};
    for (const QString& rocm : QDir(prefix + "/opt").entryList({"rocm*"}, QDir::Dirs))
        subfolders << "/opt/" + rocm;
    return existingFolders({prefix}, subfolders);
}

} // namespace

QStringList icdFolders()
{
    // The last two are openSUSE's and NixOS's.
    return existingFolders({"/etc", "/usr/share", "/usr/etc", "/run/opengl-driver/etc"}, {"/OpenCL/vendors"});
}

QStringList icdFoldersOf(const QString& prefix)
{
    return existingFolders(prefixesIn(prefix), {"/etc/OpenCL/vendors", "/share/OpenCL/vendors"});
}

QStringList manifestFolders(const QProcessEnvironment& environment)
{
    const auto roots = [&](const char* variable, const QString& byDefault) {
        const QString value = environment.value(variable);
        return (value.isEmpty() ? byDefault : value).split(u':', Qt::SkipEmptyParts);
    };
    return existingFolders(
        roots("XDG_CONFIG_HOME", QDir::homePath() + "/.config") + roots("XDG_CONFIG_DIRS", "/etc/xdg")
            + QStringList{"/etc"} + roots("XDG_DATA_HOME", QDir::homePath() + "/.local/share")
            + roots("XDG_DATA_DIRS", "/usr/local/share:/usr/share") + QStringList{"/run/opengl-driver/share"},
        {"/vulkan/icd.d"});
}

QStringList manifestFoldersOf(const QString& prefix)
{
    return existingFolders(prefixesIn(prefix), {"/etc/vulkan/icd.d", "/share/vulkan/icd.d"});
}

QString vulkanLoaderName()
{
    return QStringLiteral("libvulkan.so.1");
}

QStringList libraryFoldersOf(const QString& prefix)
{
    const QStringList folders =
        existingFolders(prefixesIn(prefix), {"/lib", "/lib64", "/lib/x86_64-linux-gnu", "/lib/aarch64-linux-gnu"});
    return existingFolders(folders, {"", "/intel-opencl", "/intel-ocl-cpu", "/nvidia/current"});
}

QString prefixOf(const QString& path)
{
    static const QRegularExpression layout(
        R"(^(.*?)(/usr(/local)?)?/(lib(64)?(/(?!lib(64)?/)[^/]+){0,2}|(etc|share)/(OpenCL/vendors|vulkan/icd\.d))/[^/]+$)");
    return layout.match(path).captured(1);
}

QStringList driverLibraryPatterns()
{
    return {"libpocl.so*",   "libRusticlOpenCL.so*", "libMesaOpenCL.so*",   "libamdocl64.so*",
            "libigdrcl.so*", "libintelocl.so*",      "libnvidia-opencl.so*"};
}

QString volatileFolder()
{
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return QFileInfo(runtime).isWritable() ? runtime : QDir::tempPath();
}

QString systemPackageOf(const QString& path, const std::stop_token& stop)
{
    if (const QString owner = outputOf("dpkg-query", {"--search", path}, stop).section(": ", 0, 0); !owner.isEmpty())
        return outputOf("dpkg-query", {"--show", "--showformat=${Package} ${Version}", "--", owner}, stop);
    if (QString rpm = outputOf("rpm", {"-qf", "--qf", "%{NAME} %{VERSION}-%{RELEASE}\\n", path}, stop); !rpm.isEmpty())
        return rpm;
    return outputOf("pacman", {"-Qo", path}, stop).section(" is owned by ", 1);
}

} // namespace clgauge::platform
