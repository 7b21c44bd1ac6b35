#include "core/drivers/driverisolation.h"
#include "core/platform/sharedlibrary.h"
#include "tests/faults/faults.h"
#include "tests/support/faketree.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QJsonObject>

using namespace clgauge;
using namespace clgauge::test;

// That the driver in the runner is the one that was asked for, with the libraries that it came with.
class LoadingTest : public QObject
{
    Q_OBJECT

    static QJsonObject rowOf(const QStringList& driverOptions)
    {
        const Vendors none;
        Invocation clgauge(QStringList{"devices", "--format", "json"} + driverOptions, none.environment());
        return clgauge.jsonOutput().at(0).toObject();
    }

    static QString installed(const QString& library)
    {
        const QFileInfo file(library);
        return file.isAbsolute() ? file.canonicalFilePath() : platform::SharedLibrary(library).path();
    }

    // The file that the runner gets for a library, where `driver` is to be loaded.
    static QString runnersCopyOf(const QString& library, const DriverSource& driver)
    {
        const DriverIsolation isolation({driver});
        QProcessEnvironment environment = isolation.environment();
        environment.insert("LD_TRACE_LOADED_OBJECTS", "1");
        QProcess runner;
        runner.setProcessEnvironment(environment);
        runner.start(runnerPath(), {});
        runner.waitForFinished();
        return QFileInfo(QString(runner.readAll()).section(library + " => ", 1).section(" (0x", 0, 0))
            .canonicalFilePath();
    }

    static QByteArray stub()
    {
        Vendors vendors;
        return readFile(vendors.addStub("stub", Stub::Clash));
    }

private slots:
    void anUnpackedPackageIsNotMistakenForTheInstalledOne()
    {
        CLGAUGE_NEED_POCL();
        const QString pocl = installed(Vendors().addPocl());
        const FakeTree package;
        package.write("/etc/OpenCL/vendors/pocl.icd", pocl.toUtf8() + '\n');
        Invocation refused({"run", "--driver", package.folder.path()});
        QCOMPARE(refused.exitStatus(), 2);
        QVERIFY2(refused.errors().contains("which is not in " + package.folder.path()), qPrintable(refused.errors()));

        package.write(pocl, stub());
        for (const char* part : {"", "/etc/OpenCL/vendors", "/etc/OpenCL/vendors/pocl.icd"})
            QVERIFY2(rowOf({"--driver", package.folder.path() + part})["platform"].toString().startsWith("Stub"), part);
    }

    void whatDisplacesTheDriverIsNamed()
    {
        CLGAUGE_NEED_POCL();
        const QString oclgrind = OCLGRIND_DRIVER;
        if (!QFile::exists(oclgrind))
            QSKIP("Oclgrind is not installed.");
        const FakeTree prefix;
        const QString copy = prefix.write(u'/' + QFileInfo(oclgrind).fileName(), readFile(oclgrind));
        const auto noteWith = [&](const QString& driver, const QString& preloaded) {
            return rowOf({"--driver", driver, "--driver-env", "LD_PRELOAD=" + preloaded})["note"].toString();
        };
        QVERIFY(noteWith(copy, oclgrind).startsWith(installed(oclgrind) + " answered in the place of " + copy));
        // This one takes the loader's place, as under the oclgrind command.
        const QString pocl = installed(Vendors().addPocl());
        QVERIFY(
            noteWith(pocl, QString(oclgrind).remove("-icd")).startsWith("Oclgrind answered in the place of " + pocl));
    }

    void aDriverGetsItsOwnCppRuntime()
    {
        const FakeTree prefix;
        const QString driver = prefix.write("/lib/intel-ocl-cpu/libintelocl.so", stub());
        const QString runtime = prefix.write("/lib/libstdc++.so.6", readFile(installed("libstdc++.so.6")));
        QCOMPARE(runnersCopyOf("libstdc++.so.6", driversAt({driver}).first()), runtime);
        QCOMPARE(rowOf({"--driver", prefix.folder.path()})["status"].toString(), "no-device");
    }

    void aColonInItsPathDoesNotGiveADriverTheSystemsLibraries()
    {
        const FakeTree builds;
        const QString driver = builds.write("/build-10:00/lib/libpocl.so.2", stub());
        const QString own = builds.write("/build-10:00/lib/libz.so.1", readFile(installed("libz.so.1")));
        QCOMPARE(runnersCopyOf("libz.so.1", driversAt({driver}).first()), own);
    }

    void librariesThatWouldBreakTheRunnerAreKeptFromIt()
    {
        const FakeTree prefix;
        const QString driver = prefix.write("/lib/libpocl.so.2", stub());
        // Like an old C++ runtime, it lacks the versions that the runner needs.
        for (const char* name : {"/lib/libstdc++.so.6", "/lib/libOpenCL.so.1", "/lib/libm.so.6"})
            prefix.write(name, readFile(installed("libgcc_s.so.1")));
        QCOMPARE(runnersCopyOf("libstdc++.so.6", driversAt({driver}).first()), installed("libstdc++.so.6"));
        QCOMPARE(rowOf({"--driver", driver})["status"].toString(), "no-device");
    }

    void rocmsLoaderGetsItsSlash()
    {
        QVERIFY(DriverIsolation({{.library = "libamdocl64.so"}}).environment().value("OCL_ICD_VENDORS").endsWith(u'/'));
    }
};

CLGAUGE_TEST(LoadingTest)
#include "loadingtest.moc"
