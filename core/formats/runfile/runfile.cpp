#include "core/formats/runfile/runfile.h"

#include "core/model/error.h"
#include "core/model/json/journal.h"
#include "core/model/json/runjson.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

namespace clgauge {
namespace {

// An editor may have saved it again with a byte order mark, or as UTF-16.
QByteArray inUtf8(const QByteArray& bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

// A link to a run stands for the run, whose journal and code lie beside the real file.
QString followed(const QString& path)
{
    const QFileInfo file(path);
    return file.isSymLink() && file.isFile() ? file.canonicalFilePath() : path;
}

// The journal goes when the file has taken it in, which may be at any moment.
std::optional<QByteArray> readJournal(const QString& runPath)
{
    const QString path = journalPathOf(runPath);
    try {
        return inUtf8(readFile(path, maxRunFileBytes));
    } catch (const Error&) {
        if (QFile::exists(path))
            return inUtf8(readFile(path, maxRunFileBytes));
        return std::nullopt;
    }
}

RunFile withJournal(Run run, const QString& path, const std::optional<QByteArray>& lines)
{
    RunFile file{std::move(run)};
    file.run.sourcePath = followed(path);
    if (lines && (file.run.state == RunState::Running || file.run.state == RunState::Died))
        file.damage = replayJournal(*lines, file.run);
    return file;
}

} // namespace

RunFile RunFile::read(const QString& path)
{
    // In this order, a journal that is taken in meanwhile is still seen in the file.
    const std::optional<QByteArray> lines = readJournal(path);
    const QByteArray json = inUtf8(readFile(path, maxRunFileBytes));
    try {
        return withJournal(runFromJson(json), path, lines);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

RunFile RunFile::around(Run run, const QString& path)
{
    return withJournal(std::move(run), path, readJournal(path));
}

Run readRunFile(const QString& path)
{
    return RunFile::read(path).run;
}

bool isJsonFile(const QString& path)
{
    return !QJsonDocument::fromJson(inUtf8(readFile(path, maxRunFileBytes))).isNull();
}

bool isRunFile(const QString& path)
{
    QFile file(path);
    if (path == u"-" || isStream(path) || !file.open(QIODevice::ReadOnly) || file.size() > maxRunFileBytes)
        return false;
    const QByteArray start = inUtf8(file.peek(256)).trimmed();
    if (!start.startsWith('{'))
        return false;
    // Most are just as clgauge wrote them, which is told without parsing.
    if (looksLikeRunJson(start.left(11)) && file.readLine().endsWith("}\n") && file.atEnd())
        return true;
    const QByteArray json = inUtf8(readFile(path, maxRunFileBytes));
    return looksLikeRunJson(json) && QJsonDocument::fromJson(json).isObject();
}

QString journalPathOf(const QString& runPath)
{
    return followed(runPath) + ".journal";
}

QString runPathOf(const QString& path)
{
    const QString stem = path.left(path.lastIndexOf(u'.'));
    return path.endsWith(u".journal") && QFileInfo(stem).isFile() ? stem : path;
}

bool isBesideItsRun(const QString& path)
{
    static const QRegularExpression codeOrDamagedJournal(R"((?:(?:\A|/)code/[0-9a-f]{64}|\.damaged-\d+\.journal)\z)");
    static const QRegularExpression lock(R"(\.(?:lock|turn)\z)");
    return path.contains(codeOrDamagedJournal) || runPathOf(path) != path
           || (path.contains(lock) && QFile::exists(QString(path).replace(lock, ".json")));
}

} // namespace clgauge
