#include "core/platform/files.h"

#include <QDeadlineTimer>
#include <QThread>

#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace clgauge::platform {

FileLock::FileLock(const QString& path, std::chrono::milliseconds patience)
    : m_file(path)
    , m_state(tryOnce())
{
    for (const QDeadlineTimer deadline(patience); m_state == State::HeldByAnother && !deadline.hasExpired();) {
        QThread::msleep(2);
        m_state = tryOnce();
    }
}

FileLock::~FileLock()
{
    // Not QFile::remove(), which would close, and so unlock, first.
    if (m_state == State::Owned)
        unlink(QFile::encodeName(m_file.fileName()).constData());
}

FileLock::State FileLock::tryOnce()
{
    for (;;) {
        m_file.close();
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return isHeld(m_file.fileName()) ? State::HeldByAnother : State::Unavailable;
        if (flock(m_file.handle(), LOCK_EX | LOCK_NB) != 0)
            return errno == EWOULDBLOCK ? State::HeldByAnother : State::Unavailable;
        // Its last owner may have removed the file since it was opened here.
        struct stat status = {};
        if (fstat(m_file.handle(), &status) != 0 || status.st_nlink > 0)
            return State::Owned;
    }
}

bool FileLock::isHeld(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && flock(file.handle(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool syncToDisk(const QFile& file)
{
    return fdatasync(file.handle()) == 0;
}

void syncFolderToDisk(const QString& folder)
{
    const int descriptor = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

void outliveFileSizeLimit()
{
    // Handled rather than ignored, which a runner would inherit: its driver's failure would then not name the cause.
    std::signal(SIGXFSZ, [](int) {});
}

bool isFileSizeLimit(int exitCode)
{
    return exitCode == SIGXFSZ;
}

QString standardInputPath()
{
    return QStringLiteral("/dev/stdin");
}

std::optional<int> descriptorAt(std::filesystem::path path)
{
    constexpr int mostLinks = 8;
    std::error_code error;
    for (int followed = 0; followed < mostLinks && is_symlink(path, error); ++followed) {
        if (equivalent(path.parent_path(), "/dev/fd", error))
            return QByteArray(path.filename().c_str()).toInt();
        path = path.parent_path() / read_symlink(path, error);
    }
    return std::nullopt;
}

} // namespace clgauge::platform
