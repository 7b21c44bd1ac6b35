#include "core/drivers/driverisolation.h"

#include "core/drivers/vulkanmanifests.h"
#include "core/model/error.h"
#include "core/platform/drivers.h"
#include "core/platform/linker.h"

#include <QDir>

namespace clgauge {
namespace {

void showVulkanLoaderOnly(const QString& manifest, QProcessEnvironment& environment)
{
    // The second is for loaders before 1.3.207.
    environment.insert("VK_DRIVER_FILES", manifest);
    environment.insert("VK_ICD_FILENAMES", manifest);
    for (const char* variable : {"VK_ADD_DRIVER_FILES", "VK_LOADER_DRIVERS_SELECT", "VK_LOADER_DRIVERS_DISABLE"})
        environment.remove(variable);
    // Overlays and device choosers. A layer that the user asks for by name still comes in.
    environment.insert("VK_LOADER_LAYERS_DISABLE", "~implicit~");
}

} // namespace

QString runnerPath()
{
    return QCoreApplication::applicationDirPath() + "/clgauge-runner";
}

DriverIsolation::DriverIsolation(const QList<DriverSource>& sources, const QString& hostProgram)
    : m_vendors(platform::volatileFolder() + "/clgauge-vendors-XXXXXX")
{
    if (!m_vendors.isValid())
        throw Error(tr("Cannot make a temporary folder in %1: %2.").arg(QDir::tempPath(), m_vendors.errorString()));

    QStringList libraries;
    // A folder of .icd files is the one way that both ocl-icd and Khronos's loader understand.
    for (qsizetype i = 0; i < sources.size(); ++i) {
        const DriverSource& source = sources[i];
        const bool isVulkan = source.api == Api::Vulkan;
        QFile icd(m_vendors.filePath(QString::number(i) + (isVulkan ? ".json" : ".icd")));
        const QByteArray content = isVulkan ? manifestOf(source) : QFile::encodeName(source.library) + '\n';
        if (isVulkan)
            showVulkanLoaderOnly(icd.fileName(), m_environment);
        if (!icd.open(QIODevice::WriteOnly) || icd.write(content) < 0 || !icd.flush())
            throw Error(tr("Cannot write %1: %2.").arg(icd.fileName(), icd.errorString()));

        libraries << source.library;
        if (source.isAdded() && QDir::isAbsolutePath(source.library))
            platform::preferNeighboursOf(source.library, m_vendors.path(), m_environment);
        for (const auto& [name, value] : source.environment.asKeyValueRange())
            m_environment.insert(name, value);
    }
    platform::reconcileLibraries(hostProgram, libraries, m_vendors.path(), m_environment);
    // ROCm's older loader finds nothing without the slash.
    m_environment.insert("OCL_ICD_VENDORS", m_vendors.path() + u'/');
    m_environment.remove("OCL_ICD_FILENAMES");
}

QProcessEnvironment DriverIsolation::environmentWithOtherApi() const
{
    QProcessEnvironment environment = m_environment;
    for (const char* variable : {"OCL_ICD_VENDORS", "OCL_ICD_FILENAMES"}) {
        if (!QDir(m_vendors.path()).entryList({"*.icd"}).isEmpty())
            break;
        environment.remove(variable);
        if (qEnvironmentVariableIsSet(variable))
            environment.insert(variable, qEnvironmentVariable(variable));
    }
    return environment;
}

} // namespace clgauge
