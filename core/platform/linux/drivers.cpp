#include "core/platform/drivers.h"

#include "core/platform/childprocess.h"

#include <QDir>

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

void prependPath(const QString& variable, const QString& folder, QProcessEnvironment& environment)
{
    const QString rest = environment.value(variable);
    if (QFileInfo(folder).isDir())
        environment.insert(variable, rest.isEmpty() ? folder : folder + u':' + rest);
}

} // namespace

QStringList icdFolders()
{
    return {"/etc/OpenCL/vendors"};
}

QStringList driverLibraryPatterns()
{
    return {"libpocl.so*",   "libRusticlOpenCL.so*", "libMesaOpenCL.so*",   "libamdocl64.so*",
            "libigdrcl.so*", "libintelocl.so*",      "libnvidia-opencl.so*"};
}

QStringList libraryFoldersOfAPrefix()
{
    return {"lib", "lib64", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "lib/intel-opencl", "."};
}

void preferLibrariesIn(const QString& folder, QProcessEnvironment& environment)
{
    prependPath("LD_LIBRARY_PATH", folder, environment);
}

void preferProgramsIn(const QString& folder, QProcessEnvironment& environment)
{
    prependPath("PATH", folder, environment);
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
