#pragma once

#include <QFile>

#include <filesystem>
#include <optional>

namespace clgauge::platform {

// A lock that the system releases when its process ends, whatever its file holds and whichever host wrote that.
class FileLock
{
public:
    enum class State { Owned, HeldByAnother, Unavailable };

    // Waits no longer than `patience` for another to let go.
    FileLock(const QString& path, std::chrono::milliseconds patience);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    State state() const { return m_state; }
    static bool isHeld(const QString& path);

private:
    State tryOnce();

    QFile m_file;
    State m_state;
};

// Returns once what was written to the file, or the folder's list of names, would outlast a loss of power.
bool syncToDisk(const QFile& file);
void syncFolderToDisk(const QString& folder);

// A write past the limit on the size of files then fails, as on a full disk, rather than ending this process.
void outliveFileSizeLimit();
// Whether that limit is what ended a process that crashed with this exit code.
bool isFileSizeLimit(int exitCode);

// The name that this process's standard input has among files.
QString standardInputPath();
// The descriptor of this process that the path leads to, if it does.
std::optional<int> descriptorAt(std::filesystem::path path);

} // namespace clgauge::platform
