#include "core/engine/plan.h"
#include "core/model/error.h"
#include "tests/support/faketree.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class DriverSearchTest : public QObject
{
    Q_OBJECT

    static QString librariesOf(const QList<DriverSource>& sources)
    {
        QStringList libraries;
        for (const DriverSource& source : sources)
            libraries << source.library;
        return libraries.join(u' ');
    }

private slots:
    void honoursTheLoadersVariables()
    {
        const test::FakeTree tree;
        tree.write("/path/a.icd", "liba.so\n");
        const QString icd = tree.write("/vendors/b.icd", "libb.so");
        QProcessEnvironment environment;
        const auto foundWith = [&](const char* name, const QString& value) {
            environment.insert(name, value);
            return librariesOf(installedDrivers(environment));
        };
        QCOMPARE(foundWith("OPENCL_VENDOR_PATH", tree.folder.filePath("path")), "liba.so");
        QCOMPARE(foundWith("OCL_ICD_VENDORS", "a.icd"), "liba.so");
        QCOMPARE(foundWith("OCL_ICD_VENDORS", icd), "libb.so");
        QCOMPARE(foundWith("OCL_ICD_VENDORS", "libc.so"), "libc.so");
        QCOMPARE(foundWith("OCL_ICD_VENDORS", tree.folder.filePath("vendors")), "libb.so");
        QCOMPARE(foundWith("OCL_ICD_FILENAMES", "libd.so:libb.so"), "libb.so libd.so");
    }

    void prefixYieldsItsOwnLibrary()
    {
        const test::FakeTree tree;
        const QString library = tree.write("/lib/libpocl.so.2");
        QCOMPARE(librariesOf(driversAt({tree.folder.path()})), library);
        tree.write("/etc/OpenCL/vendors/pocl.icd", "/usr/lib/libpocl.so.2\n");
        QCOMPARE(librariesOf(driversAt({tree.folder.path()})), library);
        QVERIFY_THROWS_EXCEPTION(Error, driversAt({tree.folder.filePath("etc")}));
    }

    void packageYieldsItsOwnLibraryWhereverItsIcdFileIs()
    {
        const test::FakeTree tree;
        const QString library = tree.write("/opt/rocm-6.4.1/lib/libamdocl64.so.2.1");
        QFile::link("/opt/rocm-6.4.1/lib/libamdocl64.so.2.1",
                    tree.folder.filePath("opt/rocm-6.4.1/lib/libamdocl64.so"));
        QCOMPARE(librariesOf(driversAt({tree.folder.path()})), library);
        tree.write("/usr/share/OpenCL/vendors/amd.icd", "libamdocl64.so\n");
        tree.write("/etc/OpenCL/vendors/amd.icd", "libamdocl64.so\n");
        QCOMPARE(librariesOf(driversAt({tree.folder.path()})), library);
    }

    void variablesReadAsPeoplePasteThem()
    {
        AddedDriver driver;
        driver.setVariable(" export A=\"x y\"\r");
        driver.setVariable("B=c=d");
        QCOMPARE(driver.environment, (Environment{{"A", "x y"}, {"B", "c=d"}}));
        QVERIFY_THROWS_EXCEPTION(Error, driver.setVariable("RUSTICL_ENABLE"));
    }

    void orderOfTestsFollowsTheSeedAndThePass()
    {
        Run run = test::madeUpRun("1", {});
        run.passes = 2;
        for (int i = 0; i < 20; ++i)
            run.results.append({.id = QString::number(i)});
        const QStringList order = pendingTests(run, 1);
        QCOMPARE(QSet(order.begin(), order.end()).size(), 20);
        QCOMPARE(pendingTests(run, 1), order);
        QVERIFY(pendingTests(run, 2) != order);
        ++run.seed;
        QVERIFY(pendingTests(run, 1) != order);
    }
};

CLGAUGE_TEST(DriverSearchTest)
#include "driversearchtest.moc"
