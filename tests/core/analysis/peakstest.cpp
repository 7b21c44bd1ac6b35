#include "core/analysis/peakshare.h"
#include "core/analysis/ratedpeaks.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class PeaksTest : public QObject
{
    Q_OBJECT

    static Run runOn(GpuVendor vendor, const QString& name, int units, int clockMhz,
                     const QMap<QString, QString>& answers = {})
    {
        Run run = test::madeUpRun("1", {});
        run.device = {.name = name,
                      .type = DeviceType::Gpu,
                      .vendorId = qToUnderlying(vendor),
                      .computeUnits = units,
                      .clockMhz = clockMhz};
        for (const auto& [query, value] : answers.asKeyValueRange())
            run.capabilities.rows << Capability{.query = "CL_DEVICE_" + query, .value = value};
        return run;
    }

    static Run nvidia(const QString& capability, int units, int clockMhz)
    {
        return runOn(GpuVendor::Nvidia, "NVIDIA", units, clockMhz,
                     {{"COMPUTE_CAPABILITY_MAJOR_NV", capability.section(u'.', 0, 0)},
                      {"COMPUTE_CAPABILITY_MINOR_NV", capability.section(u'.', 1)},
                      {"HOST_UNIFIED_MEMORY", "No"}});
    }

    static Run radeon(const QString& name, int units, int clockMhz, int channels = 0, double memoryClockMhz = 0)
    {
        Run run =
            runOn(GpuVendor::Amd, name, units, clockMhz, {{"GLOBAL_MEM_CHANNELS_AMD", QString::number(channels)}});
        run.system.board.memoryClockMhz = memoryClockMhz;
        return run;
    }

    static Run intel(const QString& ipVersion, int units, int clockMhz)
    {
        return runOn(GpuVendor::Intel, "Intel", units, clockMhz, {{"IP_VERSION_INTEL", ipVersion}});
    }

    static int peakOf(const Run& run, Bound bound = Bound::Fp32) { return qRound(Peaks(run).of(bound).value_or(-1)); }

    static void addClocks(Run& run, const QList<double>& clocks)
    {
        for (const double clock : clocks)
            run.sensors << SensorSample{.seconds = static_cast<double>(run.sensors.size() + 1), .clockMhz = clock};
    }

private slots:
    void agreesWithTheH100sDataSheet()
    {
        Run h100 = nvidia("9.0", 132, 1980);
        h100.system.board = {.pcieGeneration = 3,
                             .pcieWidth = 4,
                             .cardPcieGeneration = 5,
                             .cardPcieWidth = 16,
                             .memoryClockMhz = 2619,
                             .memoryBusBits = 5120};
        h100.capabilities.peaks = ratedPeaks(h100.device, h100.capabilities, h100.system.board);
        const auto saved = [&](const QString& id) { return qRound(h100.capabilities.peakOf(id).value_or(-1)); };
        QCOMPARE(saved("fp32.x4"), 66'908);
        QCOMPARE(saved("fp16.x2"), 133'816);
        QCOMPARE(saved("blas.dgemm.nt"), 33'454);
        QCOMPARE(saved("matrix.dgemm"), 66'908);
        QCOMPARE(saved("bandwidth.read.x4"), 3352);
        QCOMPARE(saved("transfer.read.pinned"), 63);
        QCOMPARE(saved("int.i8.x4"), -1);
        QCOMPARE(saved("bandwidth.local"), -1);
    }

    void agreesWithAmdsAndIntelsRatings()
    {
        QCOMPARE(peakOf(radeon("gfx1100", 48, 2500)), 61'440);
        QCOMPARE(peakOf(radeon("AMD Radeon RX 7900 XTX (radeonsi, navi31, LLVM 19.1.7, DRM 3.61, 6.12.0)", 96, 2500)),
                 61'440);
        QCOMPARE(peakOf(radeon("gfx1030", 36, 2250)), 20'736);
        QCOMPARE(peakOf(radeon("AMD Radeon RX 6800 XT (sienna_cichlid, LLVM 13.0.1, DRM 3.44, 5.16)", 72, 2250)),
                 20'736);
        QCOMPARE(peakOf(radeon("AMD Radeon RX 9070 XT (radeonsi, gfx1201, ACO, DRM 3.64, 6.17)", 64, 2970)), 48'660);
        QCOMPARE(peakOf(radeon("gfx942:sramecc+:xnack-", 304, 2100)), 163'430);
        QCOMPARE(peakOf(radeon("gfx90c:xnack-", 8, 2000)), 2048);
        QCOMPARE(peakOf(intel("0x30e0005", 128, 2450)), 5018);
        QCOMPARE(peakOf(intel("0x5004000", 160, 2670)), 13'670);

        QCOMPARE(peakOf(radeon("gfx1100", 48, 2500, 12, 1249), Bound::Memory), 959);
        QCOMPARE(peakOf(radeon("gfx803", 36, 1340, 8, 2000), Bound::Memory), 256);
        QCOMPARE(peakOf(radeon("gfx900:xnack-", 56, 1471, 64, 800), Bound::Memory), 410);
        QCOMPARE(peakOf(radeon("gfx942", 304, 2100, 256, 1300), Bound::Memory), 5325);
    }

    void takesFromTheKernelWhatMesaDoesNotTell()
    {
        Run arc = runOn(GpuVendor::Intel, "Intel(R) Arc(tm) B580 Graphics (BMG G21)", 0, 2670);
        arc.device.pciDeviceId = 0xe20b;
        QCOMPARE(peakOf(arc), -1);
        arc.system.board.units = 160;
        QCOMPARE(peakOf(arc), 13'670);
        arc.device.computeUnits = 20; // As rusticl counts them.
        QCOMPARE(peakOf(arc), 13'670);

        Run nameless = radeon("AMD Radeon RX 9070 XT", 64, 2970);
        nameless.system.board = {
            .memoryClockMhz = 1258, .memoryBusBits = 256, .amdArchitecture = 0x1200, .memoryType = "GDDR6"};
        QCOMPARE(peakOf(nameless), 48'660);
        QCOMPARE(peakOf(nameless, Bound::Memory), 644);
        QCOMPARE(peakOf(nvidia("12.1", 48, 2500)), 30'720);
    }

    void givesNoneThatIsNotKnown()
    {
        QCOMPARE(peakOf(nvidia("99.0", 132, 1980)), -1);
        QCOMPARE(peakOf(nvidia("9.0", 132, 0)), -1);
        QCOMPARE(peakOf(radeon("Cayman", 24, 880)), -1);
        QCOMPARE(peakOf(radeon("gfx1150", 6, 2900, 4), Bound::Memory), -1);
        QCOMPARE(peakOf(intel({}, 128, 2450)), -1);
        Run cpu = radeon("AMD Ryzen (gfx1103)", 8, 3000);
        cpu.device.type = DeviceType::Cpu;
        QVERIFY(Peaks(cpu).isEmpty());
    }

    void aGeForceIsJudgedAtTheClockThatItHeld()
    {
        Run rtx4090 = nvidia("8.9", 128, 2520);
        rtx4090.capabilities.peaks = {{"fp32", 102'762}, {"bandwidth.read", 1008}}; // As release 1.0.0 saved them.
        QCOMPARE(peakOf(rtx4090), 82'575);
        QCOMPARE(peakOf(rtx4090, Bound::Memory), 1008);

        // It idles, holds 2730 MHz under arithmetic, and boosts higher under a light load.
        addClocks(rtx4090, {210, 210, 2730, 2715, 2730, 2730, 2850, 2850, 2850, 2850});
        rtx4090.results = {test::okResult("fp32.x4", {88'000}), test::okResult("latency.map", {3})};
        rtx4090.results[0].readings[0].seconds = 6.5;
        rtx4090.results[1].readings[0].seconds = 10.5;
        QCOMPARE(peakOf(rtx4090), 89'457);
        QVERIFY(Peaks(rtx4090).shareOf(rtx4090.results[0]).value().share > 0.98);
    }

    void aCardStuckAtALowClockLooksSlow()
    {
        Run run = nvidia("8.9", 128, 2520);
        addClocks(run, {405, 405, 405, 405});
        run.results = {test::okResult("fp32.x4", {13'000})};
        QVERIFY(Peaks(run).shareOf(run.results[0]).value().share < 0.2);
    }

    void aPeakThatIsExceededIsWithdrawn()
    {
        Run run = radeon("gfx1030", 36, 2250);
        run.results = {test::okResult("fp32.x1", {10'000}), test::okResult("fp32.x4", {20'800})};
        QCOMPARE(Peaks(run).shareOf(run.results[1]).value().share, 1);
        run.results[1] = test::okResult("fp32.x4", {23'000});
        QVERIFY(!Peaks(run).shareOf(run.results[0]));
        QCOMPARE(peakOf(run, Bound::Fp64), 1296);
    }

    // What clpeak's users have measured on these cards, in GFLOPS.
    void isAboveWhatRealCardsHaveMeasured()
    {
        const auto bounds = [](const Run& run, const QList<double>& fp32fp16fp64) {
            const QList kinds{Bound::Fp32, Bound::Fp16, Bound::Fp64};
            return std::ranges::all_of(kinds, [&](Bound bound) {
                const double measured = fp32fp16fp64[kinds.indexOf(bound)];
                return measured == 0 || (peakOf(run, bound) >= measured && peakOf(run, bound) < 1.35 * measured);
            });
        };
        QVERIFY(bounds(radeon("gfx1012:xnack-", 11, 1900), {5047, 9876, 324}));
        QVERIFY(bounds(radeon("gfx908:sramecc+:xnack-", 120, 1502), {22'284, 43'951, 11'120}));
        QVERIFY(bounds(radeon("gfx942", 304, 2100), {131'544, 147'752, 62'960}));
        QVERIFY(bounds(radeon("Tonga", 32, 1040), {4178, 0, 264}));
        QVERIFY(bounds(radeon("Hawaii", 40, 1000), {5079, 0, 0}));
        QVERIFY(bounds(intel("0x2400000", 24, 1150), {436, 738, 0}));
    }
};

CLGAUGE_TEST(PeaksTest)
#include "peakstest.moc"
