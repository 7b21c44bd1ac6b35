#pragma once

#include "core/model/run.h"
#include "core/platform/files.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace clgauge {

// What became of a run that was given to the store.
enum class Arrival { Added, AlreadySaved, Completed };

constexpr auto enumNames(Arrival)
{
    return std::array{"added", "already-saved", "completed"};
}

// The folder of saved runs, one file each. Every write obeys one rule: it never replaces a run with less than that had,
// and never leaves a file that cannot be read back. Whatever fails throws an Error that names the file and the cause.
class RunStore
{
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    using Lock = std::unique_ptr<platform::FileLock>;

    struct Saved {
        Run run;
        QString path;
        Arrival arrival = Arrival::Added;
        QStringList damagedCode; // The paths of such files beside the copy.
    };

    // Under the XDG data folder.
    RunStore();
    explicit RunStore(QString folder);

    QString folder() const { return m_folder; }
    QString pathOf(const RunId& runId) const;

    // A run that says Running, but that nobody holds, comes back as Died.
    Run load(const QString& path) const;
    // The same for a run that was read from anywhere, by the lock beside its file.
    static Run settled(Run run);

    // Of two copies of a run, the saved one gains all that it lacks, also the code that lies beside the other's file.
    // If each has readings of its own, the new one is saved under another id.
    Saved add(const Run& run) const;
    Run edit(const QString& path, const std::function<void(Run&)>& change) const;
    // Leaves a run that has died whole in its own file, if the disk allows.
    void takeInJournal(const QString& path) const;
    void moveToTrash(const RunId& runId, const QString& path) const;

    // A file for the user to keep or send. It takes the place of no saved run, and of no fuller copy.
    void writeCopy(const QString& path, const Run& run) const;
    // Throws as writeCopy() would for any run, but changes nothing.
    void checkCopyPath(const QString& path) const;

    // Held while a run is measured, which tells a live run from one whose program or machine went down.
    Lock hold(const RunId& runId) const;
    bool isHeld(const RunId& runId) const;
    bool isAnyHeld() const;

private:
    friend class Recording;

    Lock lock(const RunId& runId, const QString& suffix, std::chrono::milliseconds patience) const;
    // Keeps all others from changing the run for a moment.
    Lock takeTurn(const RunId& runId) const;
    // Also clears away the lock of a clgauge that has died.
    void requireIdle(const RunId& runId) const;
    static void refuseIfLess(const Run& run, const Run& saved, const QString& path);
    static void write(const QString& path, const Run& run);

    QString m_folder;
};

} // namespace clgauge
