#include "tests/faults/faults.h"

#include "core/platform/filecontent.h"

#include <QCoreApplication>

namespace clgauge::test {
namespace {

// Beside the program, so that a benchmark can be taken to a machine that has a GPU.
QString faultLayerPath()
{
    return QCoreApplication::applicationDirPath() + "/libfaultlayer.so";
}

} // namespace
namespace {

QStringList loggedLines(const QString& path)
{
    return QFile::exists(path) ? QString::fromUtf8(readFile(path)).split(u'\n', Qt::SkipEmptyParts) : QStringList();
}

} // namespace

InjectedFault::InjectedFault(Fault fault, FaultOptions options)
    : m_fault(fault)
    , m_options(std::move(options))
{
}

InjectedFault::~InjectedFault()
{
    if (qEnvironmentVariable(variable::log) == m_folder.filePath("log")) {
        qunsetenv(variable::fault);
        qunsetenv(variable::log);
    }
}

void InjectedFault::prepareThisProcess()
{
    qputenv("OPENCL_LAYERS", QFile::encodeName(faultLayerPath()));
}

void InjectedFault::applyToThisProcess() const
{
    const QProcessEnvironment variables = environment(QProcessEnvironment());
    for (const QString& name : variables.keys())
        qputenv(qPrintable(name), variables.value(name).toUtf8());
}

QProcessEnvironment InjectedFault::environment(QProcessEnvironment base) const
{
    base.insert("OPENCL_LAYERS", faultLayerPath());
    base.insert(variable::fault, idOf(m_fault));
    base.insert(variable::only, m_options.only);
    base.insert(variable::except, m_options.except.join(u','));
    base.insert(variable::nth, QString::number(m_options.nth));
    base.insert(variable::once, m_options.once ? m_folder.filePath("claimed") : QString());
    base.insert(variable::amount, QString::number(m_options.amount, 'g', QLocale::FloatingPointShortest));
    base.insert(variable::prelude, m_options.prelude);
    base.insert(variable::buildOptions, m_options.buildOptions);
    base.insert(variable::log, m_folder.filePath("log"));
    return base;
}

QStringList InjectedFault::firings() const
{
    return loggedLines(m_folder.filePath("log"));
}

QString Vendors::add(const QString& name, const QString& library)
{
    writeFile(m_folder.filePath(name + ".icd"), library.toUtf8() + '\n');
    return library;
}

QString installedDriver(const QString& name)
{
    return readAttribute("/etc/OpenCL/vendors/" + name + ".icd");
}

QString Vendors::addPocl()
{
    return add("pocl", installedDriver("pocl"));
}

QString Vendors::addRusticl()
{
    m_variables.insert("RUSTICL_ENABLE", "llvmpipe");
    return add("rusticl", installedDriver("rusticl"));
}

QString Vendors::addClover()
{
    m_variables.insert("LP_CL", "1");
    return add("mesa", installedDriver("mesa"));
}

QString Vendors::addStub(const QString& name, Stub stub)
{
    const QString library = m_folder.filePath(name + ".so");
    // The stub has no build id, so what is appended makes each copy a build of its own.
    writeFile(library, readFile(STUB_DRIVER) + name.toUtf8());
    m_variables.insert(variable::stubPrefix + name, idOf(stub));
    return add(name, library);
}

QString Vendors::addWithMissingDependency(const QString& name)
{
    return add(name, INCOMPLETE_DRIVER);
}

QProcessEnvironment Vendors::environment(QProcessEnvironment base) const
{
    base.insert(m_variables);
    base.insert(variable::stubLog, m_folder.filePath("log"));
    base.insert("OCL_ICD_VENDORS", path());
    base.remove("OCL_ICD_FILENAMES");
    return base;
}

bool Vendors::stubWasLoaded(const QString& name) const
{
    return loggedLines(m_folder.filePath("log")).contains(name);
}

} // namespace clgauge::test
