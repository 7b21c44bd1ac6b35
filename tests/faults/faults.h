#pragma once

#include "tests/faults/faultkinds.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace clgauge::test {

struct FaultOptions {
    // Limits it to kernels whose name contains this. For transfers, give the call ("clEnqueueWriteBuffer"); for faults
    // of the compiler, part of the source.
    QString only;
    QStringList except; // Whole names of kernels or calls.
    int nth = 0; // Fires only at the Nth chance in each process, counting from 1.
    bool once = false; // Fires only in the first process that it fires in.
    double amount = 0; // See Fault; 0 stands for the figure in brackets there.
    QString prelude;
    QString buildOptions;
};

// One fault in the OpenCL layer, for the processes that are given its environment.
class InjectedFault
{
public:
    explicit InjectedFault(Fault fault, FaultOptions options = {});
    ~InjectedFault();
    Q_DISABLE_COPY_MOVE(InjectedFault)

    // For a test that calls OpenCL itself: prepare before its first call, then apply one fault at a time, for as long
    // as that object lives.
    static void prepareThisProcess();
    void applyToThisProcess() const;

    QProcessEnvironment environment(QProcessEnvironment base = QProcessEnvironment::systemEnvironment()) const;

    // The loader skips a layer that it cannot load without a word, so always assert this.
    bool fired() const { return !firings().isEmpty(); }
    // The kernel or call of each, in order.
    QStringList firings() const;

private:
    Fault m_fault;
    FaultOptions m_options;
    QTemporaryDir m_folder;
};

// The library that this machine's NAME.icd names. Empty if there is no such file.
QString installedDriver(const QString& name);

// These skip a test, or from initTestCase() its whole class.
#define CLGAUGE_NEED(found, name)                                                                                      \
    if ((found).isEmpty())                                                                                             \
    QSKIP("This needs " name ". See docs/builders/building.md.")
#define CLGAUGE_NEED_POCL() CLGAUGE_NEED(clgauge::test::installedDriver("pocl"), "PoCL")

// A folder of .icd files, for the processes that are to find these drivers and no others.
class Vendors
{
public:
    // Each makes NAME.icd, and returns the library that it names.
    QString add(const QString& name, const QString& library);
    QString addPocl();
    QString addRusticl();
    QString addClover();
    QString addStub(const QString& name, Stub stub);
    QString addWithMissingDependency(const QString& name); // It needs missingDependency.

    QString path() const { return m_folder.path(); }
    QProcessEnvironment environment(QProcessEnvironment base = QProcessEnvironment::systemEnvironment()) const;
    bool stubWasLoaded(const QString& name) const;

    static constexpr auto missingDependency = "libabsentdependency.so";

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_variables;
};

} // namespace clgauge::test
