#include "core/store/codestore.h"

#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/platform/filecontent.h"

#include <QDir>
#include <QRegularExpression>

namespace clgauge {
namespace {

const QString codeIdPattern = QStringLiteral("[0-9a-f]{64}");

// Ids come from run files, which may be anybody's.
bool isCodeId(const QString& text)
{
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(codeIdPattern));
    return whole.match(text).hasMatch();
}

} // namespace

CodeStore::CodeStore(const RunStore& runs, qint64 limit)
    : m_runsFolder(runs.folder())
    , m_limit(limit)
{
}

CodeStore CodeStore::beside(const Run& run)
{
    return run.sourcePath.isEmpty() ? CodeStore() : CodeStore(RunStore(QFileInfo(run.sourcePath).path()));
}

std::optional<PackedCode> CodeStore::read(const QString& folder, const CodeId& id)
{
    QFile file(folder + u'/' + id.text);
    if (!isCodeId(id.text) || !QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return PackedCode{id, file.read(std::min(file.size(), maxCodeFileBytes))};
}

std::optional<QByteArray> CodeStore::find(const CodeId& id) const
{
    for (const QString& place : QStringList{folder()} + m_otherFolders) {
        const std::optional<PackedCode> code = read(place, id);
        if (auto content = code ? code->unpacked() : std::nullopt)
            return content;
    }
    return std::nullopt;
}

QString CodeStore::whyNotFound(const CodeId& id) const
{
    for (const QString& place : QStringList{folder()} + m_otherFolders) {
        const QString path = place + u'/' + id.text;
        if (read(place, id))
            return tr("The file %1 is damaged. Importing a backup of the run mends it.").arg(path);
        if (QFile file(path); isCodeId(id.text) && QFileInfo(file).isFile() && !file.open(QIODevice::ReadOnly))
            return tr("Cannot read %1: %2.").arg(path, file.errorString());
    }
    return tr("A run's code is not here. It is saved only on the computer that measured it, and in its backups.");
}

void CodeStore::lookBeside(const Run& run)
{
    m_otherFolders << beside(run).folder();
}

CodeStore::Restored CodeStore::restore(const Run& run) const
{
    const CodeStore backup = beside(run);
    if (run.sourcePath.isEmpty() || !QFileInfo::exists(backup.folder()) || QDir(backup.folder()) == QDir(folder()))
        return {};
    QSet<CodeId> ids;
    for (const TestResult& result : run.results) {
        for (const CodeFile& file : result.code ? result.code->files : QList<CodeFile>())
            ids << file.id;
    }
    Restored restored;
    for (const CodeId& id : std::as_const(ids)) {
        const std::optional<PackedCode> code = read(backup.folder(), id);
        const std::optional<PackedCode> own = read(folder(), id);
        if (!code || (own && (own->bytes == code->bytes || own->unpacked())))
            continue;
        // A damaged one is copied too, so that whoever asks for it learns what became of it.
        if (code->unpacked())
            ++restored.count;
        else
            restored.damaged << backup.folder() + u'/' + id.text;
        QDir().mkpath(folder());
        writeFile(folder() + u'/' + id.text, code->bytes);
    }
    return restored;
}

CodeRecord CodeStore::keep(CodeRecord record, const QList<PackedCode>& contents)
{
    for (const PackedCode& code : contents) {
        const SavedText reason = keep(code);
        if (reason.isEmpty())
            continue;
        record.files.removeIf([&](const CodeFile& file) { return file.id == code.id; });
        if (!record.note.english.contains(reason.english))
            record.note = SavedText::sentences({record.note, reason});
    }
    return record;
}

SavedText CodeStore::keep(const PackedCode& code)
{
    QFile file(folder() + u'/' + code.id.text);
    if (find(code.id)) {
        // So that it is spared until the run that names it has been saved.
        if (file.open(QIODevice::ReadOnly))
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        return {};
    }
    if (!code.unpacked())
        return Phrase::CodeDamaged;
    if (!hasRoomFor(code.bytes.size()))
        return {Phrase::CodeStoreFull, m_limit >> 20};
    try {
        QDir().mkpath(folder());
        writeFile(file.fileName(), code.bytes);
        m_bytes = m_bytes.value_or(0) + code.bytes.size();
        return {};
    } catch (const Error&) {
        return {Phrase::CodeNotWritten, folder()};
    }
}

bool CodeStore::hasRoomFor(qint64 bytes)
{
    if (!m_bytes)
        m_bytes = bytesOnDisk();
    if (*m_bytes + bytes > m_limit && !std::exchange(m_hasDeleted, true)) {
        deleteUnnamed();
        m_bytes = bytesOnDisk();
    }
    return *m_bytes + bytes <= m_limit;
}

void CodeStore::deleteUnnamed() const
{
    // Searched as text, so that journals, damaged runs and those of a newer format keep their code too.
    QSet<QString> named;
    const QRegularExpression id(codeIdPattern);
    for (const QFileInfo& run : QDir(m_runsFolder).entryInfoList(QDir::Files, QDir::Unsorted)) {
        QFile file(run.filePath());
        if (!file.open(QIODevice::ReadOnly))
            return;
        const QString text = QString::fromLatin1(file.read(std::min(file.size(), maxRunFileBytes)));
        for (const QRegularExpressionMatch& match : id.globalMatch(text))
            named << match.captured();
    }
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo& code : QDir(folder()).entryInfoList(QDir::Files, QDir::Unsorted)) {
        if (isCodeId(code.fileName()) && !named.contains(code.fileName()) && code.lastModified() < anHourAgo)
            QFile::remove(code.filePath());
    }
}

qint64 CodeStore::bytesOnDisk() const
{
    qint64 bytes = 0;
    for (const QFileInfo& code : QDir(folder()).entryInfoList(QDir::Files, QDir::Unsorted))
        bytes += code.size();
    return bytes;
}

} // namespace clgauge
