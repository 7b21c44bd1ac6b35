#include "core/drivers/driversource.h"

#include "core/drivers/texts.h"
#include "core/drivers/vulkanmanifests.h"
#include "core/model/error.h"
#include "core/platform/drivers.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace clgauge {
namespace {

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

// "libpocl.so.2" and "/usr/lib/libpocl.so.2.12.0" are one driver.
bool isListed(const QString& library, const QList<DriverSource>& sources)
{
    return std::ranges::any_of(sources, [&](const DriverSource& source) {
        return source.library == library || (QFileInfo(source.library).fileName() + u'.').startsWith(library + u'.');
    });
}

// A driver that several of the folders name counts once.
QList<DriverSource> readIcdFolders(const QStringList& folders)
{
    QList<DriverSource> sources;
    for (const QString& folder : folders) {
        const QList<DriverSource> earlier = sources;
        // System includes links that lead nowhere, as a removed package leaves them.
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.icd"}, QDir::Files | QDir::System, QDir::Name)) {
            if (const DriverSource source = readIcd(file.absoluteFilePath()); !isListed(source.library, earlier))
                sources << source;
        }
    }
    return sources;
}

// An .icd file often names its library without a folder, or in the folder where it was meant to be installed.
std::optional<QString> libraryInPrefix(const QString& library, const QString& prefix)
{
    if (library.isEmpty())
        return library;
    QStringList candidates;
    if (library.startsWith(prefix + u'/'))
        candidates << library;
    for (QString tail = library; !tail.isEmpty(); tail = tail.section(u'/', 1))
        candidates << QDir::cleanPath(prefix + u'/' + tail);
    for (const QString& folder : platform::libraryFoldersOf(prefix))
        candidates << folder + u'/' + QFileInfo(library).fileName();
    for (const QString& candidate : std::as_const(candidates)) {
        // A package's links, too, lead to where it was meant to be installed.
        const QFileInfo file(candidate);
        if (const QString target = prefix + file.symLinkTarget(); file.isSymLink() && QFileInfo(target).isFile())
            return target;
        if (file.isFile())
            return candidate;
    }
    return std::nullopt;
}

// For .icd files that the user has picked, and that may well stand for a library elsewhere.
QList<DriverSource> preferringOwnLibraries(QList<DriverSource> sources)
{
    for (DriverSource& source : sources) {
        const QString prefix = platform::prefixOf(source.icdPath);
        source.library = libraryInPrefix(source.library, prefix.isEmpty() ? QFileInfo(source.icdPath).path() : prefix)
                             .value_or(source.library);
    }
    return sources;
}

QList<DriverSource> knownLibrariesIn(const QString& prefix)
{
    QStringList libraries;
    for (const QString& folder : platform::libraryFoldersOf(prefix) + QStringList{prefix}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(platform::driverLibraryPatterns(), QDir::Files))
            libraries
                << QFileInfo(libraryInPrefix(file.filePath(), prefix).value_or(file.filePath())).canonicalFilePath();
    }
    libraries.removeDuplicates();
    QList<DriverSource> sources;
    for (const QString& library : std::as_const(libraries))
        sources.append({.library = library});
    return sources;
}

QList<DriverSource> readPrefix(const QString& prefix)
{
    QList<DriverSource> sources;
    QList<DriverSource> strays;
    for (DriverSource source : readIcdFolders(platform::icdFoldersOf(prefix))) {
        const auto own = libraryInPrefix(source.library, prefix);
        source.library = own.value_or(source.library);
        (own ? sources : strays) << source;
    }
    sources << preferringOwnLibraries(readIcdFolders({prefix}));
    if (sources.isEmpty() && !strays.isEmpty()) {
        throw Error(DriverText::tr("%1 names %2, which is not in %3. Unpack the package that holds it there too or, "
                                   "to measure a library elsewhere, name that library.")
                        .arg(strays.first().icdPath, strays.first().library, prefix));
    }
    return sources.isEmpty() ? knownLibrariesIn(prefix) : sources;
}

QList<DriverSource> vulkanDriversIn(const QString& prefix)
{
    QList<DriverSource> sources;
    for (DriverSource source : readManifests(platform::manifestFoldersOf(prefix))) {
        if (const auto own = libraryInPrefix(source.library, prefix)) {
            source.library = *own;
            sources << source;
        }
    }
    return sources;
}

// By its name, since a driver is never loaded to find out.
Api apiOfLibrary(const QFileInfo& file)
{
    static const QRegularExpression ofVulkan("^(libvulkan_|lib(GLX|EGL)_nvidia|amdvlk|libvk_)");
    return file.fileName().contains(ofVulkan) ? Api::Vulkan : Api::OpenCl;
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
        throw Error(DriverText::tr("\"%1\" is not of the form NAME=VALUE.").arg(assignment));
    environment.insert(match.captured(1), match.captured(3));
}

QList<DriverSource> installedDrivers(const QProcessEnvironment& environment)
{
    const QString ownFolder = environment.value("OPENCL_VENDOR_PATH");
    const QStringList folders = ownFolder.isEmpty() ? platform::icdFolders() : QStringList{ownFolder};
    const QString vendors = environment.value("OCL_ICD_VENDORS");

    QList<DriverSource> sources;
    if (vendors.isEmpty())
        sources = readIcdFolders(folders);
    else if (QFileInfo(vendors).isDir())
        sources = readIcdFolders({vendors});
    else if (!vendors.endsWith(".icd"))
        sources.append({.library = vendors});
    else if (const QString inFolder = folders.value(0) + u'/' + vendors;
             !vendors.contains(u'/') && QFile::exists(inFolder))
        sources << readIcd(inFolder);
    else
        sources << readIcd(vendors);

    for (const QString& library :
         environment.value("OCL_ICD_FILENAMES").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        if (!isListed(library, sources))
            sources.append({.library = library});
    }
    return sources;
}

QList<Api> builtApis()
{
    return CLGAUGE_HAS_VULKAN ? QList{Api::OpenCl, Api::Vulkan} : QList{Api::OpenCl};
}

QList<DriverSource> installedDriversOf(const QList<Api>& apis)
{
    QList<DriverSource> sources;
    for (const Api api : apis)
        sources << (api == Api::Vulkan ? installedVulkanDrivers(QProcessEnvironment::systemEnvironment())
                                       : installedDrivers());
    return sources;
}

QList<DriverSource> driversAt(const AddedDriver& added)
{
    const QFileInfo file(added.path);
    if (!file.exists())
        throw Error(DriverText::tr("There is no driver at %1: no such file or folder.").arg(added.path));

    QList<DriverSource> sources;
    if (file.isDir())
        sources = readPrefix(QDir(file.absoluteFilePath()).absolutePath())
                  + vulkanDriversIn(QDir(file.absoluteFilePath()).absolutePath());
    else if (file.suffix() == u"json")
        sources = preferringOwnLibraries({readManifest(QDir::cleanPath(file.absoluteFilePath()))});
    else if (file.suffix() == u"icd")
        sources = preferringOwnLibraries({readIcd(QDir::cleanPath(file.absoluteFilePath()))});
    else
        sources.append({.library = file.absoluteFilePath(), .api = apiOfLibrary(file)});
    if (sources.removeIf([](const DriverSource& source) { return !builtApis().contains(source.api); }) > 0
        && sources.isEmpty())
        throw Error(
            DriverText::tr("%1 is a Vulkan driver, and this clgauge was built without Vulkan.").arg(added.path));
    if (sources.isEmpty()) {
        throw Error(DriverText::tr("There is no driver in %1: it has no .icd file in etc/OpenCL/vendors, no manifest "
                                   "in share/vulkan/icd.d, and no known OpenCL library in lib. Name the .icd file, "
                                   "the manifest or the library itself.")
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
