#include "core/model/metricid.h"
#include "core/runner/opencl/suite/shared/matrixunits.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// What is particular to the workloads, the matrix units and the sweeps. EveryBenchmarkTest covers the rest.
class FurtherGroupsTest : public QObject
{
    Q_OBJECT

    cl::Device m_device;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_device = loadDriver(RealDriver::Pocl);
    }

    void noticesLoopsCutShort_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("kernel");
        QTest::newRow("histogram") << "workload.histogram"
                                   << "void histogram";
        QTest::newRow("Mandelbrot") << "workload.mandelbrot"
                                    << "void mandelbrot";
        QTest::newRow("n-body") << "workload.nbody"
                                << "void nbody";
        QTest::newRow("random") << "workload.random"
                                << "void randomPoints";
        QTest::newRow("math") << "workload.math"
                              << "void mathFunctions";
        QTest::newRow("bandwidth") << "sweep.bandwidth.4096"
                                   << "void sweepBandwidth";
        QTest::newRow("chain") << "sweep.latency.4096"
                               << "void linkChain";
        QTest::newRow("roofline") << "sweep.roofline.16"
                                  << "void roofline";
    }

    void noticesLoopsCutShort()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, kernel);
        const InjectedFault fault(Fault::ShortLoops, {.only = kernel});
        fault.applyToThisProcess();
        const Reading reading = measureAfresh(m_device, id, smallestTuning(benchmarkOf(id), m_device)).reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
        QVERIFY(fault.fired());
    }

    void measuresAPointAtItsOwnSizeOrNotAtAll_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"sweep.bandwidth.1048576", "sweep.latency.1048576", "sweep.transfer.1048576"})
            QTest::newRow(id) << id;
    }

    void measuresAPointAtItsOwnSizeOrNotAtAll()
    {
        QFETCH(const QString, id);
        const protocol::Measured measured = measureAfresh(m_device, id);
        CLGAUGE_COMPARE_STATUS(measured.reading, Status::Ok);
        QCOMPARE(measured.tuning.value_or(Tuning()).size, metric::sweepPoint(id));

        const InjectedFault fault(Fault::RefuseAllocation, {.amount = 600'000});
        fault.applyToThisProcess();
        const Reading refused = measureAfresh(m_device, id).reading;
        CLGAUGE_COMPARE_STATUS(refused, Status::Unsupported);
        QVERIFY(fault.fired());
    }

    void leavesOutPointsThatDoNotFit()
    {
        opencl::DeviceFacts small{{.maxAllocation = 64 << 20, .memoryBudget = 256 << 20}};
        small.hasCompiler = true;
        using enum opencl::Support::Level;
        QCOMPARE(benchmarkOf("sweep.latency.67108864").support(small).level, Present);
        QCOMPARE(benchmarkOf("sweep.latency.134217728").support(small).level, Missing);
        QCOMPARE(benchmarkOf("sweep.transfer.67108864").support(small).level, Missing);
    }

    void offersMatrixInstructionsOnlyWhereTheyExist()
    {
        for (const QString& id : Catalog::builtIn().select({"matrix"})) {
            const opencl::Benchmark& benchmark = benchmarkOf(id);
            const auto card = [](int capability, int branch = 580) {
                opencl::DeviceFacts facts;
                facts.hasCompiler = true;
                facts.nvidiaComputeCapability = capability;
                facts.nvidiaDriverBranch = branch;
                return facts;
            };
            QVERIFY(measureAfresh(m_device, id).reading.note.english.contains("inline PTX"));
            QVERIFY(benchmark.support(card(75)).reason.english.contains("8.0"));
            QCOMPARE(benchmark.support(card(86)).reason.isEmpty(), !id.contains("fp8"));
            QCOMPARE(benchmark.support(card(90, 545)).reason.isEmpty(), !id.contains("fp8"));
            QVERIFY(benchmark.support(card(89, 550)).reason.isEmpty());
            for (const opencl::Shape& shape : benchmark.shapes(card(86)))
                QVERIFY(!shape[opencl::define::sm90a] && !shape[opencl::define::wideDoubles]);
            for (const opencl::Shape& shape : benchmark.shapes(card(120)))
                QVERIFY(!shape[opencl::define::sm90a]);
        }
    }

    void namesCLBlastsVersion()
    {
        const opencl::Benchmark& benchmark = benchmarkOf("clblast.sgemm");
        QCOMPARE(benchmark.support(opencl::DeviceFacts::of(m_device)).reason.english, "");
        QVERIFY(benchmark.library().contains(QRegularExpression(R"(^CLBlast 1\.\d+\.\d+$)")));
    }
};

CLGAUGE_TEST(FurtherGroupsTest)
#include "furthergroupstest.moc"
