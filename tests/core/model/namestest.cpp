#include "core/model/names.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class NamesTest : public QObject
{
    Q_OBJECT

private slots:
    void driversAreCalledWhatPeopleCallThem_data()
    {
        QTest::addColumn<QString>("platform");
        QTest::addColumn<QString>("version");
        const auto row = [](const char* name, const char* platform, const char* version) {
            QTest::newRow(name) << platform << version;
        };
        row("PoCL 3.1", "Portable Computing Language", "3.1+debian");
        row("PoCL 3.0-rc2", "Portable Computing Language", "3.0-rc2");
        row("NVIDIA 580.178.04", "NVIDIA CUDA", "580.178.04");
        row("ROCm 6.4", "AMD Accelerated Parallel Processing", "3649.0 (HSA1.1,LC)");
        row("ROCm build 3581", "AMD Accelerated Parallel Processing", "3581.0 (HSA1.1,LC)");
        row("AMD 1445.5", "AMD Accelerated Parallel Processing", "1445.5 (VM)");
        row("Mesa rusticl 25.3.2", "rusticl", "25.3.2-arch1.1");
        row("Mesa rusticl 26.0.0-devel", "rusticl", "26.0.0-devel (git-0123abc)");
        row("Mesa Clover 22.3.6", "Clover", "22.3.6");
        row("Intel NEO 25.48.36300", "Intel(R) OpenCL Graphics", "25.48.36300");
        row("Intel CPU 2026.22.10", "Intel(R) OpenCL", "2026.22.10.0.01_160000");
        row("Oclgrind 21.10", "Oclgrind", "Oclgrind 21.10");
        row("Newcomer r32p1", "Newcomer", "r32p1");
        row("550.120", "", "550.120");
        row("unknown driver", "NVIDIA CUDA", "");
    }

    void driversAreCalledWhatPeopleCallThem()
    {
        QFETCH(const QString, platform);
        QFETCH(const QString, version);
        QCOMPARE(driverName({.platform = platform, .type = DeviceType::Cpu}, {.version = version}),
                 QTest::currentDataTag());
    }

    // OpenCL-Benchmark and ViennaCL print a vendor, and no platform.
    void aDriverHasOneNameWithOrWithoutItsPlatform()
    {
        const QList<QStringList> cases{
            {"Intel NEO 25.48.36300", "Intel(R) OpenCL Graphics", "Intel(R) Corporation", "Arc A380", "25.48.36300"},
            {"Intel CPU 2026.22.10", "Intel(R) OpenCL", "Intel(R) Corporation", "Xeon", "2026.22.10.0.01_160000"},
            {"Mesa rusticl 25.0.7", "rusticl", "Intel", "Mesa Intel(R) Graphics (RPL-S)", "25.0.7-2"},
            {"Mesa rusticl 25.3.2", "rusticl", "AMD", "AMD Radeon RX 6800 (radeonsi, navi21, ACO)", "25.3.2"},
        };
        for (const QStringList& texts : cases) {
            QCOMPARE(driverName({.name = texts[3], .platform = texts[1]}, {.version = texts[4]}), texts[0]);
            QCOMPARE(driverName({.name = texts[3], .vendor = texts[2]}, {.version = texts[4]}), texts[0]);
        }
    }

    void rocmsReleaseComesFromItsFolderOrPackage()
    {
        const DeviceDescription device{.platform = "AMD Accelerated Parallel Processing"};
        Driver driver{.version = "3581.0 (HSA1.1,LC)", .library = "/opt/rocm-7.1.1/lib/libamdocl64.so.2.1.70101"};
        QCOMPARE(driverName(device, driver), "ROCm 7.1.1");
        driver.library = "/opt/rocm/lib/libamdocl64.so";
        driver.package = "rocm-opencl-runtime 7.0.2-1";
        QCOMPARE(driverName(device, driver), "ROCm 7.0.2");
        driver.name = "my build";
        QCOMPARE(driverName(device, driver), "my build");
    }

    void cardsAreCalledWhatIsOnTheirBox()
    {
        QCOMPARE(cardName({.name = "gfx1030", .boardName = "AMD Radeon RX 6800"}), "AMD Radeon RX 6800");
        QCOMPARE(cardName({.name = "gfx90c:xnack-", .boardName = "AMD Radeon(TM) Graphics"}),
                 "AMD Radeon Graphics (gfx90c)");
        QCOMPARE(cardName({.name = "Intel(R) Arc(TM) A380 Graphics"}), "Intel Arc A380 Graphics");
        QCOMPARE(cardName({.name = "AMD Radeon 890M Graphics (radeonsi, gfx1150, LLVM 21.1.6, DRM 3.64, 6.17.12)"}),
                 "AMD Radeon 890M Graphics");
        QCOMPARE(cardName({.name = "AMD Radeon Graphics (RADV GFX1200)"}), "AMD Radeon Graphics (gfx1200)");
        QCOMPARE(cardName({.name = "Intel(R) Graphics [0xe20b]"}), "Intel Graphics (0xe20b)");
        QCOMPARE(cardName({.name = "Intel(R) Graphics (BMG G21)"}), "Intel Graphics (BMG G21)");
    }
};

CLGAUGE_TEST(NamesTest)
#include "namestest.moc"
