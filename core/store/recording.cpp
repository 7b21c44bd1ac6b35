#include "core/store/recording.h"

#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/model/json/journal.h"

#include <QFileInfo>

namespace clgauge {

Recording::Recording(const RunStore& store, const Run& run)
    : m_path(store.pathOf(run.id))
{
    const RunStore::Lock turn = store.takeTurn(run.id);
    m_lock = store.hold(run.id);
    if (QFile::exists(m_path)) {
        m_onDisk = readRunFile(m_path);
        RunStore::refuseIfLess(run, *m_onDisk, m_path);
    }
}

void Recording::save(const Run& run)
{
    const bool hasEnded = run.state != RunState::Running;
    // Each time the readings have doubled: that bounds the cost, and the file alone always has half of them.
    if (hasEnded || !m_onDisk || run.readingCount() >= m_readingsAtNextRewrite) {
        // No file is replaced by one that lacks a reading of it, so the journal must tell of a retake first.
        if (m_onDisk && hasRetake(*m_onDisk, run))
            append(run);
        m_readingsAtNextRewrite = 2 * run.readingCount() + 1;
        try {
            rewrite(run);
        } catch (const Error&) {
            if (!m_onDisk)
                throw;
            // There may still be room for what is new.
            if (hasEnded) {
                append(run);
                throw;
            }
        }
    }
    if (!hasEnded)
        append(run);
}

void Recording::discard()
{
    if (!m_onDisk || m_onDisk->readingCount() > 0)
        return;
    QFile::remove(m_path);
    QFile::remove(journalPathOf(m_path));
}

void Recording::rewrite(Run run)
{
    // The file will still say the same long after that test has ended well.
    run.runningTest.clear();
    RunStore::write(m_path, run);
    m_onDisk = std::move(run);
    m_endingBytes = 0;
}

void Recording::append(const Run& run)
{
    QFile journal(journalPathOf(m_path));
    const bool isNew = !journal.exists();
    const qint64 size = journal.size();
    const QByteArray ending = journalEnding(run);
    const QByteArray lines = journalEntry(*m_onDisk, run) + ending;
    if (!journal.open(QIODevice::Append | QIODevice::Unbuffered) || journal.write(lines) != lines.size()
        || !platform::syncToDisk(journal)) {
        const QString cause = causeOfFailure(journal);
        // The last ending names a test that has ended since. Taking it back needs no room.
        if (journal.isOpen())
            journal.resize(size - std::exchange(m_endingBytes, 0));
        throw Error(tr("Cannot write %1: %2.").arg(m_path, cause));
    }
    if (isNew)
        platform::syncFolderToDisk(QFileInfo(m_path).path());
    m_onDisk = run;
    m_endingBytes = ending.size();
}

} // namespace clgauge
