#include "core/formats/import/importer.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/noresults.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/readers.h"
#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/runfile.h"
#include "core/model/runjson.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace clgauge {
namespace {

using namespace importing;

// One text may hold the output of several tools, so each reader sees all of it.
constexpr std::array readers{readClpeakXml,  readClpeakJson, readClpeakCsv,
                             readClpeakText, readViennaCl,   readOpenClBenchmark};

QString decode(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

// A pasted run may stand in a fence.
Run readOwnRun(const QString& text)
{
    static const QRegularExpression start(R"(\{\s*+")");
    const QByteArray json = text.mid(std::max<qsizetype>(text.indexOf(start), 0)).toUtf8();
    const qsizetype end = json.lastIndexOf('}');
    return runFromJson(end < 0 ? json : json.left(end + 1));
}

Imported readOtherTools(const QString& original)
{
    if (original.count(u'\n') > maxLinesPerFile)
        throw Error(Findings::tr("The text holds more than the limit of %L1 lines.").arg(maxLinesPerFile));
    const QString text = cleanPastedText(original);
    Findings findings;
    for (const auto reader : readers)
        reader(text, findings);

    const QList<Draft> drafts = findings.drafts();
    if (drafts.isEmpty())
        throw Error(explainNoResults(text, findings.skipped()));

    Imported imported{{}, findings.skipped()};
    const qsizetype share = maxKeptTextLength / drafts.size();
    for (const Draft& draft : drafts) {
        Run run = draft.toRun();
        run.originalText = original.size() <= share ? original : text.mid(draft.position, share);
        imported.runs << run;
    }
    return imported;
}

void keepRunsOf(const QList<Api>& apis, const QString& path, Imported& imported)
{
    const auto apiOf = [](const Run& run) { return run.driver.api; };
    const Api first = apiOf(imported.runs.first());
    if (!apis.isEmpty()) {
        imported.runs.removeIf([&](const Run& run) { return !apis.contains(apiOf(run)); });
    } else if (std::ranges::count(imported.runs, Api::OpenCl, apiOf) > 0
               && imported.runs.removeIf([&](const Run& run) { return apiOf(run) != Api::OpenCl; }) > 0) {
        imported.skipped.prepend(
            Findings::tr("Left out the Vulkan runs. To have them, give --api vulkan or --api all."));
    }
    if (imported.runs.isEmpty())
        throw Error(Findings::tr("%1 holds only %2 runs, which --api leaves out.").arg(path, displayName(first)));
}

} // namespace

Imported importBytes(const QByteArray& bytes)
{
    if (bytes.size() > maxFileBytes)
        throw Error(Findings::tr("The text is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20));
    const QString text = decode(bytes);
    return looksLikeRunJson(text.toUtf8()) ? Imported{{readOwnRun(text)}} : readOtherTools(text);
}

Imported importFile(const QString& path)
{
    if (isRunFile(path))
        return {{readRunFile(path)}};
    const QByteArray bytes = readFile(path);
    try {
        return importBytes(bytes);
    } catch (const Error& error) {
        throw Error(
            QStringLiteral("%1: %2").arg(path == u"-" ? Findings::tr("Standard input") : path, error.message()));
    }
}

Imported loadRuns(const QString& argument, const QList<Api>& apis)
{
    static const QRegularExpression numbered(R"(\A(.+):(\d+)\z)", QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = numbered.match(argument);
    const QString path = match.hasMatch() && !QFileInfo::exists(argument) ? match.captured(1) : argument;

    Imported imported;
    if (path == u"-" || path == u"/dev/stdin") {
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
            // A journal is read with its run.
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
