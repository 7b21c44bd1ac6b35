#include "core/formats/import/findings.h"
#include "core/formats/import/importer.h"
#include "core/formats/import/limits.h"
#include "core/formats/runfile/runfile.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace clgauge {
namespace {

using namespace importing;

void keepRunsOf(const QList<Api>& apis, const QString& path, Imported& imported)
{
    const auto apiOf = [](const Run& run) { return run.driver.api; };
    const Api first = apiOf(imported.runs.first());
    imported.runs.removeIf([&](const Run& run) { return !apis.isEmpty() && !apis.contains(apiOf(run)); });
    if (imported.runs.isEmpty())
        throw Error(Findings::tr("%1 holds only %2 runs, which --api leaves out.").arg(path, displayName(first)));
}

Imported importText(const QString& path)
{
    const QByteArray bytes = readFile(path);
    try {
        return importBytes(bytes);
    } catch (const Error& error) {
        throw Error(
            QStringLiteral("%1: %2").arg(path == u"-" ? Findings::tr("Standard input") : path, error.message()));
    }
}

Imported importedFrom(const RunFile& file, QStringList skipped = {})
{
    if (!file.damage.isEmpty())
        skipped << file.damage.translated();
    return {{file.run}, skipped};
}

} // namespace

Imported importFile(const QString& path)
{
    const QString runPath = runPathOf(path);
    if (isRunFile(runPath))
        return importedFrom(RunFile::read(runPath));
    Imported imported = importText(runPath);
    if (imported.runs.size() > 1 || !imported.runs.first().tool.isClgauge() || path == u"-" || isStream(path))
        return imported;
    return importedFrom(RunFile::around(imported.runs.first(), runPath), imported.skipped);
}

Imported loadRuns(const QString& argument, const QList<Api>& apis)
{
    static const QRegularExpression numbered(R"(\A(.+):(\d+)\z)", QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = numbered.match(argument);
    const QString path = match.hasMatch() && !QFileInfo::exists(argument) ? match.captured(1) : argument;

    Imported imported;
    if (path == u"-" || path == platform::standardInputPath()) {
        // Standard input can be read only once, but "-:1 -:2" names it twice.
        static const Imported standardInput = importFile(QStringLiteral("-"));
        imported = standardInput;
    } else {
        imported = importFile(path);
    }
    keepRunsOf(apis, path, imported);
    if (path == argument)
        return imported;

    const qsizetype number = match.captured(2).toLongLong();
    if (number < 1 || number > imported.runs.size()) {
        throw Error(Findings::tr("%1 holds %n run(s), counted from 1, so there is no run %2.", nullptr,
                                 static_cast<int>(imported.runs.size()))
                        .arg(path, match.captured(2)));
    }
    imported.runs = {imported.runs[number - 1]};
    return imported;
}

QStringList filesToImport(const QString& path)
{
    std::error_code error;
    if (!is_directory(nativePath(path), error))
        return {path};
    QStringList files;
    for (QList<std::filesystem::path> folders{nativePath(path)}; !folders.isEmpty();) {
        const std::filesystem::path folder = folders.takeLast();
        std::filesystem::directory_iterator entry(folder, error);
        for (std::error_code ignored; !error && entry != end(entry); entry.increment(error)) {
            if (pathText(entry->path().filename()).startsWith(u'.') || isBesideItsRun(pathText(*entry)))
                continue;
            if (is_directory(entry->symlink_status(ignored)))
                folders << *entry;
            else if (entry->is_regular_file(ignored))
                files << pathText(*entry);
            if (files.size() > maxFilesPerFolder)
                throw Error(Findings::tr("%1 holds more than the limit of %2 files.")
                                .arg(path, QLocale().toString(maxFilesPerFolder)));
        }
        if (error)
            files << pathText(folder); // Reading it will say what is wrong.
    }
    if (files.isEmpty())
        throw Error(Findings::tr("The folder %1 holds no files.").arg(path));
    files.sort();
    return files;
}

} // namespace clgauge
