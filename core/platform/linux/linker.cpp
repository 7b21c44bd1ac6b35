#include "core/platform/linker.h"
#include "core/model/error.h"
#include "core/platform/childprocess.h"
#include "core/platform/drivers.h"
#include "core/platform/sharedlibrary.h"
#include "core/platform/texts.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <sys/auxv.h>

namespace clgauge::platform {
namespace {

const QString libraryPathVariable = QStringLiteral("LD_LIBRARY_PATH");

// A search path has no way to quote its separators, nor the dynamic linker's own variables.
QString nameInSearchPath(const QString& folder, const QString& linkFolder)
{
    static const QRegularExpression special("[:;$]");
    if (!folder.contains(special))
        return folder;
    QString link = linkFolder + "/folder-" + QString::number(qHash(folder), 16);
    if (link.contains(special) || !(QFile::exists(link) || QFile::link(folder, link))) {
        throw Error(PlatformText::tr("Libraries cannot be loaded from %1. Rename it, so that its "
                                     "path has no colon, semicolon or dollar sign.")
                        .arg(folder));
    }
    return link;
}

void prependFolders(const QString& variable, QStringList folders, const QString& linkFolder,
                    QProcessEnvironment& environment)
{
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    for (QString& folder : folders)
        folder = nameInSearchPath(folder, linkFolder);
    folders << environment.value(variable).split(u':', Qt::SkipEmptyParts);
    folders.removeDuplicates();
    if (!folders.isEmpty())
        environment.insert(variable, folders.join(u':'));
}

// What the dynamic linker would load for a program or library, with its complaints.
QString linkersListing(const QString& file, QProcessEnvironment environment)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives the linker's address as an integer.
    const QString linker = libraryPathOf(reinterpret_cast<QFunctionPointer>(getauxval(AT_BASE)));
    // Unlike --list, this goes on after a missing library or version.
    environment.insert("LD_TRACE_LOADED_OBJECTS", "1");
    QByteArray listing;
    ChildProcess(linker, {file}, environment, {}, [&](const QByteArray& piece) {
        listing += piece;
    }).waitForEnd(QDeadlineTimer(5000));
    return QFile::decodeName(listing);
}

} // namespace

QMap<QString, QString> dependenciesOf(const QString& file, const QProcessEnvironment& environment)
{
    static const QRegularExpression line(R"(\t([^\s/]+) => (.+) \(0x)");
    QMap<QString, QString> files;
    for (const QRegularExpressionMatch& match : line.globalMatch(linkersListing(file, environment)))
        files.insert(match.captured(1), QFileInfo(match.captured(2)).canonicalFilePath());
    return files;
}

void preferNeighboursOf(const QString& driverLibrary, const QString& linkFolder, QProcessEnvironment& environment)
{
    const QString folder = QFileInfo(driverLibrary).path();
    const QString prefix = prefixOf(driverLibrary);
    prependFolders(libraryPathVariable,
                   QStringList{folder} + (prefix.isEmpty() ? QStringList() : libraryFoldersOf(prefix)), linkFolder,
                   environment);
    // PoCL calls its prefix's linker.
    prependFolders("PATH", {QDir::cleanPath(folder + "/../bin")}, linkFolder, environment);
}

void reconcileLibraries(const QString& hostProgram, const QStringList& driverLibraries, const QString& folder,
                        QProcessEnvironment& environment)
{
    const QProcessEnvironment usual = QProcessEnvironment::systemEnvironment();
    const QMap<QString, QString> own = dependenciesOf(hostProgram, usual);
    QMap<QString, QString> chosen = own;
    // The C library's parts work only with the dynamic linker that they came with.
    static const QRegularExpression partOfLibc(R"(^lib(c|m|dl|pthread|rt|resolv)\.so)");
    for (const QString& driver : driverLibraries) {
        const QMap<QString, QString> needed = dependenciesOf(driver, environment);
        for (const auto& [name, file] : needed.asKeyValueRange()) {
            if (own.contains(name) && !name.contains(partOfLibc))
                chosen[name] = file;
        }
    }
    if (chosen == own && environment.value(libraryPathVariable) == usual.value(libraryPathVariable))
        return;

    const QDir links(folder);
    for (const auto& [name, file] : chosen.asKeyValueRange())
        QFile::link(file, links.filePath(name));
    prependFolders(libraryPathVariable, {folder}, folder, environment);

    static const QRegularExpression tooOld(R"(([^/\s]+): (version `[^']+' not found|no version information))");
    for (const QRegularExpressionMatch& match : tooOld.globalMatch(linkersListing(hostProgram, environment))) {
        if (const QString name = match.captured(1); own.contains(name) && QFile::remove(links.filePath(name)))
            QFile::link(own[name], links.filePath(name));
    }
}

} // namespace clgauge::platform
