#include "core/drivers/driverisolation.h"

#include "core/model/error.h"

#include <QDir>

namespace clgauge {
namespace {

// The runtime folder is in memory, so a full disk does not stop a measurement.
QString vendorsTemplate()
{
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return (QFileInfo(runtime).isWritable() ? runtime : QDir::tempPath()) + "/clgauge-vendors-XXXXXX";
}

} // namespace

DriverIsolation::DriverIsolation(const QList<DriverSource>& sources)
    : m_vendors(vendorsTemplate())
{
    if (!m_vendors.isValid())
        throw Error(tr("Cannot make a temporary folder: %1.").arg(m_vendors.errorString()));

    // A folder of .icd files is the one way that both ocl-icd and Khronos's loader understand.
    for (qsizetype i = 0; i < sources.size(); ++i) {
        const DriverSource& source = sources[i];
        QFile icd(m_vendors.filePath(QStringLiteral("%1.icd").arg(i)));
        if (!icd.open(QIODevice::WriteOnly) || icd.write(QFile::encodeName(source.library) + '\n') < 0 || !icd.flush())
            throw Error(tr("Cannot write %1: %2.").arg(icd.fileName(), icd.errorString()));

        // A driver in a prefix of its own needs that prefix's C++ runtime and linker.
        if (const QFileInfo library(source.library); source.isAdded() && library.isAbsolute()) {
            prependPath("LD_LIBRARY_PATH", library.path());
            prependPath("PATH", QDir::cleanPath(library.path() + "/../bin"));
        }
        for (const auto& [name, value] : source.environment.asKeyValueRange())
            m_environment.insert(name, value);
    }
    m_environment.insert("OCL_ICD_VENDORS", m_vendors.path());
    m_environment.remove("OCL_ICD_FILENAMES");
}

void DriverIsolation::prependPath(const QString& variable, const QString& folder)
{
    const QString rest = m_environment.value(variable);
    if (QFileInfo(folder).isDir())
        m_environment.insert(variable, rest.isEmpty() ? folder : folder + u':' + rest);
}

} // namespace clgauge
