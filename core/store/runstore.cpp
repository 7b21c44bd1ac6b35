#include "core/store/runstore.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/runjson.h"

#include <QDir>
#include <QStandardPaths>

namespace clgauge {

RunStore::RunStore()
    : RunStore(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/clgauge/runs")
{
}

RunStore::RunStore(QString folder)
    : m_folder(std::move(folder))
{
}

QString RunStore::pathOf(const RunId& runId) const
{
    return m_folder + u'/' + runId.text + ".json";
}

QString RunStore::lockPathOf(const RunId& runId) const
{
    return m_folder + u'/' + runId.text + ".lock";
}

QString RunStore::save(const Run& run) const
{
    QDir().mkpath(m_folder);
    QString path = pathOf(run.id);
    writeFile(path, runToJson(run));
    return path;
}

Run RunStore::load(const QString& path) const
{
    const auto read = [&] {
        const QByteArray json = readFile(path);
        try {
            return runFromJson(json);
        } catch (const Error& error) {
            throw Error(path + ": " + error.message());
        }
    };
    Run run = read();
    if (run.state == RunState::Running && !isHeld(run.id)) {
        run = read(); // It may have ended since the first look.
        if (run.state == RunState::Running)
            run.state = RunState::Died;
    }
    return run;
}

void RunStore::moveToTrash(const QString& path) const
{
    QFile file(path);
    if (!file.moveToTrash())
        throw Error(tr("Cannot move %1 to the trash: %2.").arg(path, file.errorString()));
}

std::unique_ptr<QLockFile> RunStore::hold(const RunId& runId) const
{
    QDir().mkpath(m_folder);
    auto lock = std::make_unique<QLockFile>(lockPathOf(runId));
    lock->setStaleLockTime(0); // Stale when its process is gone, never by age.
    lock->tryLock();
    return lock;
}

bool RunStore::isHeld(const RunId& runId) const
{
    return QFile::exists(lockPathOf(runId)) && hold(runId)->error() == QLockFile::LockFailedError;
}

bool RunStore::isAnyHeld() const
{
    return std::ranges::any_of(QDir(m_folder).entryInfoList({"*.lock"}, QDir::Files, QDir::Unsorted),
                               [this](const QFileInfo& lock) { return isHeld({lock.completeBaseName()}); });
}

} // namespace clgauge
