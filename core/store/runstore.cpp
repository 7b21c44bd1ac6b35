#include "core/store/runstore.h"

#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/store/codestore.h"
#include "core/store/copies.h"

#include <QDir>
#include <QStandardPaths>

namespace clgauge {
namespace {

QString nameForDamaged(const QString& runPath, const QString& suffix)
{
    QString aside;
    for (int number = 1; aside.isEmpty() || QFile::exists(aside); ++number)
        aside = runPath.chopped(qstrlen(".json")) + ".damaged-" + QString::number(number) + suffix;
    return aside;
}

// What is not even JSON must not keep a run out, but may still be worth mending by hand.
void setAsideIfBroken(const QString& path)
{
    if (!QFile::exists(path) || isJsonFile(path))
        return;
    const QString aside = nameForDamaged(path, ".json");
    if (QFile::rename(path, aside))
        QFile::rename(journalPathOf(path), journalPathOf(aside));
}

} // namespace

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

Run RunStore::load(const QString& path) const
{
    Run run = readRunFile(path);
    if (run.state == RunState::Running && !isHeld(run.id)) {
        run = readRunFile(path); // It may have ended since the first look.
        if (run.state == RunState::Running)
            run.state = RunState::Died;
    }
    return run;
}

Run RunStore::settled(Run run)
{
    if (run.state != RunState::Running)
        return run;
    if (!run.sourcePath.isEmpty() && isRunFile(run.sourcePath))
        return RunStore(QFileInfo(run.sourcePath).path()).load(run.sourcePath);
    run.state = RunState::Died;
    return run;
}

RunStore::Saved RunStore::add(const Run& run) const
{
    const QString path = pathOf(run.id);
    const Lock turn = takeTurn(run.id);
    setAsideIfBroken(path);
    Saved saved{run, path};
    if (QFile::exists(path)) {
        const Run known = load(path);
        const bool isHeldWhole = holdsAllOf(known, run);
        if (!isHeldWhole && !holdsAllOf(run, known))
            return add(underIdOfItsOwn(run));
        saved.run = isHeldWhole ? known : completed(known, run);
        saved.arrival = takeDetails(saved.run, run) || !isHeldWhole ? Arrival::Completed : Arrival::AlreadySaved;
    }
    const CodeStore::Restored code = CodeStore(*this).restore(run);
    saved.damagedCode = code.damaged;
    if (saved.arrival == Arrival::AlreadySaved) {
        saved.arrival = code.count > 0 ? Arrival::Completed : Arrival::AlreadySaved;
        return saved;
    }
    requireIdle(run.id);
    if (saved.run.state == RunState::Running)
        saved.run.state = RunState::Died;
    write(path, saved.run);
    return saved;
}

Run RunStore::edit(const QString& path, const std::function<void(Run&)>& change) const
{
    const RunId runId = readRunFile(path).id;
    const Lock turn = takeTurn(runId);
    requireIdle(runId);
    Run run = load(path);
    change(run);
    write(path, run);
    return run;
}

void RunStore::takeInJournal(const QString& path) const
{
    try {
        if (QFile::exists(journalPathOf(path)) && !isHeld({QFileInfo(path).completeBaseName()}))
            edit(path, [](Run&) {});
    } catch (const Error&) {
        return; // The journal stays, and is read with the run.
    }
}

void RunStore::moveToTrash(const RunId& runId, const QString& path) const
{
    takeInJournal(path);
    const Lock turn = takeTurn(runId);
    requireIdle(runId);
    for (const QString& part : {path, journalPathOf(path)}) {
        if (QFile file(part); (part == path || file.exists()) && !file.moveToTrash())
            throw Error(tr("Cannot move %1 to the trash: %2.").arg(part, file.errorString()));
    }
}

void RunStore::writeCopy(const QString& path, const Run& run) const
{
    checkCopyPath(path);
    if (isRunFile(path) && isJsonFile(path)) {
        // The user may put one run in another's place, but hardly means that for a run without readings.
        if (const Run there = readRunFile(path); there.id == run.id || run.readingCount() == 0)
            refuseIfLess(run, there, path);
    }
    writeFile(path, runToJson(run));
}

void RunStore::checkCopyPath(const QString& path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    if (!real.isEmpty() && QFileInfo(real).path() == QDir(m_folder).canonicalPath())
        throw Error(tr("%1 is one of the saved runs, and is not written over.").arg(path));
    checkWritable(path);
}

RunStore::Lock RunStore::hold(const RunId& runId) const
{
    // Long enough for another's isHeld().
    return lock(runId, ".lock", std::chrono::milliseconds(100));
}

bool RunStore::isHeld(const RunId& runId) const
{
    return platform::FileLock::isHeld(m_folder + u'/' + runId.text + ".lock");
}

bool RunStore::isAnyHeld() const
{
    return std::ranges::any_of(QDir(m_folder).entryInfoList({"*.lock"}, QDir::Files, QDir::Unsorted),
                               [this](const QFileInfo& file) { return isHeld({file.completeBaseName()}); });
}

RunStore::Lock RunStore::lock(const RunId& runId, const QString& suffix, std::chrono::milliseconds patience) const
{
    QDir().mkpath(m_folder);
    auto taken = std::make_unique<platform::FileLock>(m_folder + u'/' + runId.text + suffix, patience);
    // Where no lock can be made, either no run can be, and writing says why, or the file system knows no locks.
    if (taken->state() == platform::FileLock::State::HeldByAnother)
        throw Error(tr("Another clgauge is working on the run %1.").arg(runId.text));
    return taken;
}

RunStore::Lock RunStore::takeTurn(const RunId& runId) const
{
    return lock(runId, ".turn", std::chrono::seconds(10));
}

void RunStore::requireIdle(const RunId& runId) const
{
    if (isHeld(runId))
        throw Error(tr("That run is still being measured."));
    QFile::remove(m_folder + u'/' + runId.text + ".lock");
}

void RunStore::refuseIfLess(const Run& run, const Run& saved, const QString& path)
{
    if (!holdsAllOf(run, saved))
        throw Error(tr("%1 holds more than the run that would replace it, and is left as it is.").arg(path));
}

void RunStore::write(const QString& path, const Run& run)
{
    const RunFile saved = QFile::exists(path) ? RunFile::read(path) : RunFile{};
    if (!saved.run.id.isEmpty())
        refuseIfLess(run, saved.run, path);
    const QByteArray json = runToJson(run);
    try {
        if (json.size() > maxRunFileBytes)
            throw Error(tr("The run is larger than the limit of %1 MiB.").arg(maxRunFileBytes >> 20));
        runFromJson(json);
    } catch (const Error& error) {
        throw Error(tr("%1 is not written, since it could not be read back. %2").arg(path, error.message()));
    }
    writeFile(path, json);
    platform::syncFolderToDisk(QFileInfo(path).path());
    if (saved.damage.isEmpty())
        QFile::remove(journalPathOf(path));
    else
        QFile::rename(journalPathOf(path), nameForDamaged(path, ".journal"));
}

} // namespace clgauge
