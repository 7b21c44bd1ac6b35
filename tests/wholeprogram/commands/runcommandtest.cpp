#include "core/store/runstore.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// The columns and exit statuses here are a promise to scripts: add to them, but change none.
class RunCommandTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }
    void init() { clearSavedRuns(); }

    void listsKeepTheirColumns()
    {
        QVERIFY(Invocation({"devices", "--format", "csv"}, m_vendors.environment())
                    .output()
                    .startsWith("index,device,driver,platform,type,status,note"));
        const QString tests = Invocation({"tests", "--format", "csv"}, m_vendors.environment()).output();
        QVERIFY(tests.startsWith("id,group,unit,description"));
        for (const char* row :
             {"\nbandwidth.read.x4,bandwidth,GB/s,", "\nfp16.mixed,fp16,GFLOPS,", "\nint.dot8,int,GIOPS,",
              "\nlatency.compile,latency,us,", "\ntransfer.duplex,transfer,GB/s,", "\nblas.dgemm.tt,blas,GFLOPS,"})
            QVERIFY2(tests.contains(row), row);
    }

    void badUsageIsNamedBeforeAnyMeasuring_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        const QList<std::pair<const char*, const char*>> cases{{"--tests fp32,fp3", "\"fp3\""},
                                                               {"--device Voodoo", "Voodoo"},
                                                               {"--device 7", "\"7\""},
                                                               {"--output /no/such/folder/run.json", "/no/such/folder"},
                                                               {"--passes 0", "--passes"},
                                                               {"--passes 2.5", "--passes"},
                                                               {"--preset slow", "slow"},
                                                               {"--timeout soon", "soon"},
                                                               {"--format xls", "xls"},
                                                               {"--driver /no/such.icd", "/no/such.icd"},
                                                               {"--driver-env A=1", "--driver"},
                                                               {"--colour", "colour"},
                                                               {"fp32", "fp32"},
                                                               {"--resume nothing", "nothing"}};
        for (const auto& [arguments, named] : cases)
            QTest::newRow(arguments) << arguments << named;
    }

    void badUsageIsNamedBeforeAnyMeasuring()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, named);
        Invocation clgauge(("run " + arguments).split(u' '), m_vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 2);
        QVERIFY2(clgauge.errors().contains(named), qPrintable(clgauge.errors()));
        QVERIFY(clgauge.output().isEmpty());
        QVERIFY(savedRuns().isEmpty());
    }

    void runIsSavedWithItsDriverAndSystem()
    {
        Invocation clgauge(
            {"run", "--tests", "fp32.x1,fp16.x1", "--passes", "2", "--label", "before", "--format", "csv"},
            m_vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 0);
        QVERIFY(clgauge.errors().contains("no GPU or accelerator"));
        QVERIFY(clgauge.output().startsWith("run,device,driver,method,metric,status,value,unit,note,label"));
        const Run run = savedRuns().value(0);
        QCOMPARE(run.testIds(), (QStringList{"fp16.x1", "fp32.x1"}));
        QCOMPARE(run.label, "before");
        QCOMPARE(run.find("fp32.x1")->passMedians().size(), 2);
        QVERIFY(run.find("fp32.x1")->readings.last().samples.size() >= 5);
        QVERIFY(!run.find("fp32.x1")->tuning.value().trials.isEmpty());
        QVERIFY(!run.driver.buildId.isEmpty() && !run.system.kernel.isEmpty()
                && !run.capabilities.extensions.isEmpty());
    }

    void eachAddedDriverGetsARunOfItsOwn()
    {
        const QTemporaryDir folder;
        const QString icd = m_vendors.path() + "/pocl.icd";
        Invocation clgauge({"run", "--tests", "latency.map", "--passes", "3", "--driver", icd, "--driver",
                            m_vendors.path(), "--driver-name", "one thread", "--driver-env", "POCL_MAX_PTHREAD_COUNT=1",
                            "--output", folder.filePath("run.json")},
                           m_vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 0);
        QCOMPARE(savedRuns().size(), 2);
        const Run first = RunStore().load(folder.filePath("run-1.json"));
        const Run second = RunStore().load(folder.filePath("run-2.json"));
        QVERIFY(first.driver.environment.isEmpty());
        QCOMPARE(second.driver.name, "one thread");
        QCOMPARE(second.system.environment.value("POCL_MAX_PTHREAD_COUNT"), "1");
    }

    void clgaugeItselfDoesNotLinkOpenCl()
    {
        QProcessEnvironment environment = m_vendors.environment();
        environment.insert("LD_TRACE_LOADED_OBJECTS", "1");
        const QString libraries = Invocation({}, environment).output();
        QVERIFY(libraries.contains("libQt6Core") && !libraries.contains("libOpenCL"));
    }
};

CLGAUGE_TEST(RunCommandTest)
#include "runcommandtest.moc"
