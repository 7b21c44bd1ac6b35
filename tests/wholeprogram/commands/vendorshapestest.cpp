#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// What only a Radeon or an Arc is asked to do, with PoCL doing the work while a layer answers as their drivers do.
class VendorShapesTest : public QObject
{
    Q_OBJECT

    static constexpr int rocm = 1;
    static constexpr int arc = 3;
    Vendors m_vendors;

    TestResult measure(int platform, const QString& id, const InjectedFault& fault)
    {
        clearSavedRuns();
        QProcessEnvironment environment = fault.environment(m_vendors.environment());
        environment.insert("OPENCL_LAYERS",
                           environment.value("OPENCL_LAYERS") + ":" CLGAUGE_TESTS_DIR "/libanswerlayer.so");
        environment.insert("CLGAUGE_ANSWERS", CLGAUGE_SOURCE_DIR "/tests/cards/answers.json");
        environment.insert("CLGAUGE_ANSWERS_PLATFORM", QString::number(platform));
        Invocation({"run", "--tests", id, "--passes", "1"}, environment).exitStatus();
        return savedRuns().value(0).results.value(0);
    }

    static Status statusOfShape(const TestResult& result, const QString& partOfName)
    {
        for (const ShapeTrial& trial : result.tuning.value_or(Tuning{}).trials) {
            if (trial.shape.english.contains(partOfName))
                return trial.status;
        }
        return Status::Cancelled;
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }

    void computeWhatTheyShould_data()
    {
        QTest::addColumn<int>("platform");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("shape");
        QTest::newRow("pairs") << rocm << "fp32.x16"
                               << "in pairs";
        QTest::newRow("mad24") << rocm << "int.i24.x16"
                               << "in pairs";
        QTest::newRow("shorts") << arc << "int.i8.x1"
                                << "16-bit lanes";
        QTest::newRow("bytes") << arc << "int.dot8"
                               << "vector of bytes";
        QTest::newRow("registers") << arc << "blas.sgemm.nt"
                                   << "few registers";
        QTest::newRow("lanes") << rocm << "sweep.latency.4096"
                               << "each lane";
    }

    void computeWhatTheyShould()
    {
        QFETCH(const int, platform);
        QFETCH(const QString, id);
        QFETCH(const QString, shape);
        const InjectedFault observer(Fault::Observe);
        const TestResult result = measure(platform, id, observer);
        QCOMPARE(result.status(), Status::Ok);
        QCOMPARE(statusOfShape(result, shape), Status::Ok);
    }

    void areDroppedWithoutBlame_data()
    {
        QTest::addColumn<Fault>("fault");
        for (const Fault fault : {Fault::FailBuild, Fault::HalfRange, Fault::AbortInCompiler, Fault::LoseDevice})
            QTest::newRow(qPrintable(idOf(fault))) << fault;
    }

    void areDroppedWithoutBlame()
    {
        QFETCH(const Fault, fault);
        const InjectedFault injected(fault, {.only = "pairPeak"});
        const TestResult result = measure(rocm, "fp32.x16", injected);
        QVERIFY(injected.fired());
        QCOMPARE(result.status(), Status::Ok);
        QCOMPARE(statusOfShape(result, "in pairs"), Status::Unsupported);
        QVERIFY2(result.note().english.contains("was left out"), qPrintable(result.note().english));
    }

    void aWarmUpThatCrashesCostsNoTest()
    {
        const InjectedFault injected(Fault::Abort, {.only = "floatPeak"});
        QCOMPARE(measure(rocm, "latency.map", injected).status(), Status::Ok);
        QCOMPARE(injected.firings().size(), 1);
    }
};

CLGAUGE_TEST(VendorShapesTest)
#include "vendorshapestest.moc"
