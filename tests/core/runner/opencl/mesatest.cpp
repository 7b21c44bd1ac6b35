#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// OpenCL 1.1, and the one driver at hand that advertises halves.
class CloverTest : public QObject
{
    Q_OBJECT

    cl::Device m_device;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(installedDriver("mesa"), "Mesa's Clover");
        m_device = loadDriver(RealDriver::Clover);
        if (!m_device())
            QSKIP("This Mesa's Clover does not run on the CPU.");
    }

    void measuresHalves_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : Catalog::builtIn().select({"fp16"}))
            QTest::newRow(qPrintable(id)) << id;
    }

    void measuresHalves()
    {
        QFETCH(const QString, id);
        // With all of the iterations, at which the halves are closest to losing their exactness.
        Tuning tuning = smallestTuning(benchmarkOf(id), m_device);
        tuning.iterations = 256;
        opencl::Measurer measurer(m_device, [](const protocol::Progress&) {});
        const Reading reading = measurer.measure({id, tuning}).reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
        QCOMPARE(reading.note.english, QString());

        for (const Fault kind : {Fault::SkipLaunch, Fault::HalfRange, Fault::WrongData}) {
            const InjectedFault fault(kind, {.nth = kind == Fault::WrongData ? 0 : 3});
            fault.applyToThisProcess();
            QCOMPARE(measurer.measure({id, tuning}).reading.status, Status::WrongResult);
            QVERIFY(fault.fired());
        }
    }

    // Clover 22.3's compiler crashes on atomic functions, images, vload_half and hash.cl. It has no sub-groups.
    void runsApplicationCodeAndSweeps()
    {
        opencl::Measurer measurer(m_device, [](const protocol::Progress&) {});
        for (const QString& id : Catalog::builtIn().select(
                 {"workload", "sweep.bandwidth.4096", "sweep.latency.4096", "sweep.roofline.1"})) {
            if (metric::isWithinAny(id,
                                    {"workload.histogram", "workload.atomics", "workload.hash", "workload.quantized"})
                || factsOf(id).needs != Feature::None)
                continue;
            const Reading reading = measurer.measure({id, smallestTuning(benchmarkOf(id), m_device)}).reading;
            CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
        }
    }

    // It unrolls nothing, so this is the longest loop that llvmpipe gets.
    void readsWithinTheLoopLimit()
    {
        const QString id = "bandwidth.read.x1";
        const Reading reading = measureAfresh(m_device, id, smallestTuning(benchmarkOf(id), m_device)).reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
    }

    void mapsWithoutTheNewerFlags()
    {
        const QString id = "transfer.write.mapped";
        const Reading reading = measureAfresh(m_device, id, smallestTuning(benchmarkOf(id), m_device)).reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
    }
};

// Ends loops silently after 65,535 iterations, its kernels take smaller work-groups than its device, and its clFinish
// does not wait for what was flushed.
class RusticlTest : public QObject
{
    Q_OBJECT

    cl::Device m_device;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(installedDriver("rusticl"), "Mesa's rusticl");
        m_device = loadDriver(RealDriver::Rusticl);
    }

    void measuresAtTheSizeThatItChooses_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"bandwidth.read.x1", "fp32.x4", "transfer.write.async", "blas.sdot", "blas.sgemv.n",
                               "workload.histogram", "workload.nbody"})
            QTest::newRow(id) << id;
    }

    void measuresAtTheSizeThatItChooses()
    {
        QFETCH(const QString, id);
        const Reading reading = measureAfresh(m_device, id).reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
    }
};

CLGAUGE_TEST(CloverTest)
CLGAUGE_TEST(RusticlTest)
#include "mesatest.moc"
