#include "core/drivers/driversource.h"

#include "core/model/error.h"
#include "core/platform/drivers.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace clgauge {
namespace {

class DriverSearch
{
    Q_DECLARE_TR_FUNCTIONS(DriverSearch)
};

DriverSource readIcd(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {.icdPath = path, .flaw = IcdFlaw::Unreadable};
    QString text = QFile::decodeName(file.read(4096));
    if (text.endsWith(u'\n'))
        text.chop(1);
    const QString library = text.trimmed().section(u'\n', 0, 0).trimmed();
    if (library.isEmpty())
        return {.icdPath = path, .flaw = IcdFlaw::Empty};
    return {.icdPath = path, .library = library, .flaw = library == text ? IcdFlaw::None : IcdFlaw::StrayWhitespace};
}

QList<DriverSource> readIcdFolder(const QString& folder)
{
    QList<DriverSource> sources;
    // System includes links that lead nowhere, as a removed package leaves them.
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.icd"}, QDir::Files | QDir::System, QDir::Name))
        sources << readIcd(file.absoluteFilePath());
    return sources;
}

// An .icd file in a prefix often names its library without a folder, or in the folder where it was meant to go.
void preferLibraryInPrefix(DriverSource& source, const QDir& prefix)
{
    if (source.library.isEmpty() || (source.library.startsWith(prefix.path() + u'/') && QFile::exists(source.library)))
        return;
    for (const QString& folder : platform::libraryFoldersOfAPrefix()) {
        const QString candidate =
            QDir::cleanPath(prefix.filePath(folder + u'/' + QFileInfo(source.library).fileName()));
        if (QFile::exists(candidate)) {
            source.library = candidate;
            return;
        }
    }
}

QList<DriverSource> readPrefix(const QDir& prefix)
{
    QList<DriverSource> sources;
    for (const char* folder : {"etc/OpenCL/vendors", "share/OpenCL/vendors", "."})
        sources << readIcdFolder(QDir::cleanPath(prefix.filePath(folder)));
    for (DriverSource& source : sources)
        preferLibraryInPrefix(source, prefix);
    if (!sources.isEmpty())
        return sources;

    QSet<QString> seen;
    for (const QString& folder : platform::libraryFoldersOfAPrefix()) {
        for (const QFileInfo& file :
             QDir(prefix.filePath(folder)).entryInfoList(platform::driverLibraryPatterns(), QDir::Files)) {
            if (!seen.contains(file.canonicalFilePath()))
                sources.append({.library = file.canonicalFilePath()});
            seen << file.canonicalFilePath();
        }
    }
    return sources;
}

} // namespace

QString DriverSource::title() const
{
    return name.isEmpty() ? QFileInfo(icdPath.isEmpty() ? library : icdPath).fileName() : name;
}

void AddedDriver::setVariable(const QString& assignment)
{
    static const QRegularExpression form(R"(^\s*(?:export\s+)?([A-Za-z_][A-Za-z0-9_]*)=(["']?)(.*?)\2\s*$)");
    const QRegularExpressionMatch match = form.match(assignment);
    if (!match.hasMatch())
        throw Error(DriverSearch::tr("\"%1\" is not of the form NAME=VALUE.").arg(assignment));
    environment.insert(match.captured(1), match.captured(3));
}

QList<DriverSource> installedDrivers(const QProcessEnvironment& environment)
{
    QString folder = environment.value("OPENCL_VENDOR_PATH");
    if (folder.isEmpty())
        folder = platform::icdFolders().constFirst();
    const QString vendors = environment.value("OCL_ICD_VENDORS");

    QList<DriverSource> sources;
    if (vendors.isEmpty())
        sources = readIcdFolder(folder);
    else if (QFileInfo(vendors).isDir())
        sources = readIcdFolder(vendors);
    else if (!vendors.endsWith(".icd"))
        sources.append({.library = vendors});
    else if (const QString inFolder = folder + u'/' + vendors; !vendors.contains(u'/') && QFile::exists(inFolder))
        sources << readIcd(inFolder);
    else
        sources << readIcd(vendors);

    for (const QString& library : environment.value("OCL_ICD_FILENAMES").split(u':', Qt::SkipEmptyParts)) {
        // "libpocl.so.2" and "libpocl.so.2.12.0" are one driver.
        const auto isSame = [&](const DriverSource& source) {
            return source.library == library || QFileInfo(source.library).fileName().startsWith(library + u'.');
        };
        if (std::ranges::none_of(sources, isSame))
            sources.append({.library = library});
    }
    return sources;
}

QList<DriverSource> driversAt(const AddedDriver& added)
{
    const QFileInfo file(added.path);
    if (!file.exists())
        throw Error(DriverSearch::tr("There is no driver at %1: no such file or folder.").arg(added.path));

    QList<DriverSource> sources;
    if (file.isDir())
        sources = readPrefix(QDir(file.absoluteFilePath()).absolutePath());
    else if (file.suffix() == u"icd")
        sources << readIcd(file.absoluteFilePath());
    else
        sources.append({.library = file.absoluteFilePath()});
    if (sources.isEmpty()) {
        throw Error(
            DriverSearch::tr("There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, and no known "
                             "OpenCL library in lib. Name the .icd file or the library itself.")
                .arg(added.path));
    }
    for (DriverSource& source : sources) {
        source.addedAs = file.absoluteFilePath();
        source.name = added.name;
        source.environment = added.environment;
    }
    return sources;
}

} // namespace clgauge
