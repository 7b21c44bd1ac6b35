#include "core/runner/sensors/peaks.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class PeaksTest : public QObject
{
    Q_OBJECT

    struct Example {
        Device device{.type = DeviceType::Gpu, .computeUnits = 132, .clockMhz = 1755};
        QString major = "9";
        QString sharesMemory = "No";
        Board board{.pcieGeneration = 3, .pcieWidth = 4, .cardPcieGeneration = 5, .cardPcieWidth = 16};
        CardLimits limits{1980, 3352};

        int peak(const QString& id) const
        {
            Capabilities capabilities{{{.query = "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV", .value = major},
                                       {.query = "CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV", .value = "0"},
                                       {.query = "CL_DEVICE_HOST_UNIFIED_MEMORY", .value = sharesMemory}}};
            capabilities.peaks = theoreticalPeaks(device, capabilities, board, limits);
            return qRound(capabilities.peakOf(id).value_or(-1));
        }
    };

private slots:
    void agreesWithTheH100sDataSheet()
    {
        const Example h100;
        QCOMPARE(h100.peak("fp32.x4"), qRound(66'908.2 * 1.01));
        QCOMPARE(h100.peak("fp16.x2"), qRound(133'816.3 * 1.01));
        QCOMPARE(h100.peak("blas.dgemm.nt"), qRound(33'454.1 * 1.01));
        QCOMPARE(h100.peak("matrix.dgemm"), qRound(66'908.2 * 1.01));
        QCOMPARE(h100.peak("bandwidth.read.x4"), 3352);
        QCOMPARE(h100.peak("transfer.read.pinned"), QSysInfo::currentCpuArchitecture() == u"x86_64" ? 63 : -1);
    }

    void givesNoneThatIsNotKnown()
    {
        QCOMPARE(Example{}.peak("int.i8.x4"), -1);
        QCOMPARE(Example{}.peak("bandwidth.local"), -1);
        QCOMPARE(Example{.major = "99"}.peak("fp32.x4"), -1);
        QCOMPARE(Example{.limits = {}}.peak("fp32.x4"), -1);
        QCOMPARE(Example{.sharesMemory = "Yes"}.peak("transfer.read.pinned"), -1);
        QCOMPARE((Example{.device = {.type = DeviceType::Cpu, .computeUnits = 8}}.peak("bandwidth.copy")), -1);
    }
};

CLGAUGE_TEST(PeaksTest)
#include "peakstest.moc"
