#include "core/drivers/driverisolation.h"

#include "core/model/error.h"
#include "core/platform/drivers.h"
#include "core/platform/linker.h"

#include <QDir>

namespace clgauge {

QString runnerPath()
{
    return QCoreApplication::applicationDirPath() + "/clgauge-runner";
}

DriverIsolation::DriverIsolation(const QList<DriverSource>& sources, const QString& hostProgram)
    : m_vendors(platform::volatileFolder() + "/clgauge-vendors-XXXXXX")
{
    if (!m_vendors.isValid())
        throw Error(tr("Cannot make a temporary folder: %1.").arg(m_vendors.errorString()));

    QStringList libraries;
    // A folder of .icd files is the one way that both ocl-icd and Khronos's loader understand.
    for (qsizetype i = 0; i < sources.size(); ++i) {
        const DriverSource& source = sources[i];
        QFile icd(m_vendors.filePath(QStringLiteral("%1.icd").arg(i)));
        if (!icd.open(QIODevice::WriteOnly) || icd.write(QFile::encodeName(source.library) + '\n') < 0 || !icd.flush())
            throw Error(tr("Cannot write %1: %2.").arg(icd.fileName(), icd.errorString()));

        libraries << source.library;
        if (source.isAdded() && QDir::isAbsolutePath(source.library))
            platform::preferNeighboursOf(source.library, m_environment);
        for (const auto& [name, value] : source.environment.asKeyValueRange())
            m_environment.insert(name, value);
    }
    platform::reconcileLibraries(hostProgram, libraries, m_vendors.path(), m_environment);
    // ROCm's older loader finds nothing without the slash.
    m_environment.insert("OCL_ICD_VENDORS", m_vendors.path() + u'/');
    m_environment.remove("OCL_ICD_FILENAMES");
}

} // namespace clgauge
