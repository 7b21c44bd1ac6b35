#include "core/platform/machine.h"
#include "core/diagnosis/missinggpu.h"
#include "tests/support/faketree.h"
#include "tests/support/testmain.h"

#include <unistd.h>

using namespace clgauge;

// On made-up /sys, /proc, /dev and /usr trees.
class MachineTest : public QObject
{
    Q_OBJECT

    std::optional<test::FakeTree> m_tree;
    QList<DriverListing> m_listings;

    void addGpu(const QByteArray& vendor, const QString& kernelDriver, const QString& address = "0000:01:00.0")
    {
        const QString folder = "/sys/bus/pci/devices/" + address;
        m_tree->write(folder + "/class", "0x030000\n");
        m_tree->write(folder + "/vendor", vendor + '\n');
        m_tree->write(folder + "/device", "0x2684\n");
        m_tree->write(folder + "/drm/renderD128/dev");
        m_tree->write("/dev/dri/renderD128");
        m_tree->write("/dev/nvidiactl");
        if (!kernelDriver.isEmpty())
            QFile::link("../../../bus/pci/drivers/" + kernelDriver, m_tree->folder.path() + folder + "/driver");
    }

    QString verdict() const
    {
        const Finding finding = missingGpus(m_listings, {m_tree->folder.path(), {}}).value(0);
        return (finding.what + u' ' + finding.advice).trimmed();
    }

    void offer(const QString& address)
    {
        m_listings.append(
            {{}, DriverState::Working, {.devices = {{{.type = DeviceType::Gpu, .pciAddress = address}}}}});
    }

    qsizetype problems() const
    {
        return std::ranges::count(missingGpus(m_listings, {m_tree->folder.path(), {}}), true, &Finding::isProblem);
    }

private slots:
    void init()
    {
        m_tree.emplace();
        m_tree->write("/etc/os-release", "ID=debian\nVERSION_CODENAME=forky\n");
        m_listings = {{{.library = "libpocl.so"},
                       DriverState::Working,
                       {.devices = {{{.type = DeviceType::Cpu, .vendorId = 0x1002}}}}}};
    }

    void nvidiaCausesFromTheTopDown()
    {
        addGpu("0x10de", "nvidia");
        m_tree->write(
            "/usr/share/misc/pci.ids",
            "1002  AMD\n\t2684  Other\n10de  NVIDIA Corporation\n# A comment\n\t2684  AD102 [GeForce RTX 4090]\n");
        QVERIFY(verdict().startsWith(
            "NVIDIA AD102 [GeForce RTX 4090] (0000:01:00.0) is in this machine, under the kernel driver nvidia"));
        QVERIFY(verdict().contains("nvidia-opencl-icd"));
        m_tree->write("/usr/lib64/libnvidia-opencl.so.580.95.05");
        QVERIFY(verdict().contains("no .icd file names it. Write /usr/lib64/libnvidia-opencl.so.580.95.05"));
        m_tree->write("/sys/module/nvidia/version", "550.120\n");
        QVERIFY(verdict().contains("550.120, but the library is 580.95.05"));
        m_listings.append(
            {{}, DriverState::Working, {.devices = {{{.type = DeviceType::Gpu, .pciAddress = "0000:01:00.0"}}}}});
        QCOMPARE(verdict(), "");
    }

    void amdCausesFromTheTopDown()
    {
        addGpu("0x1002", "amdgpu");
        QVERIFY(verdict().contains("rocm-opencl-icd"));
        m_listings.append({{.library = "libRusticlOpenCL.so.1"}, DriverState::NoDevice});
        QVERIFY(verdict().contains("Set RUSTICL_ENABLE=radeonsi"));
        m_listings.append({{.library = "libamdocl64.so"}, DriverState::NoDevice});
        QVERIFY(verdict().contains("/dev/kfd is missing"));
        m_listings.append({{}, DriverState::Working, {.devices = {{{.type = DeviceType::Gpu, .vendorId = 0x1002}}}}});
        QCOMPARE(verdict(), "");
    }

    void namesThisDistributionsPackage_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("vendor");
        QTest::addColumn<QString>("kernelDriver");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* name, const char* release, const char* vendor, const char* driver,
                            const char* advice) { QTest::newRow(name) << release << vendor << driver << advice; };
        row("Debian 12", "ID=debian\nVERSION_CODENAME=bookworm", "0x1002", "amdgpu", "ROCm OpenCL (from its makers");
        row("Debian 13", "ID=debian\nVERSION_CODENAME=trixie", "0x8086", "xe",
            "Intel Compute Runtime (from its makers");
        row("Mint", "ID=linuxmint\nID_LIKE=\"ubuntu debian\"", "0x10de", "nvidia", "(package libnvidia-compute-*)");
        row("Bazzite", "VERSION_ID=43\nID=bazzite\nID_LIKE=\"fedora\"", "0x10de", "nvidia",
            "nvidia-cuda, from the RPM Fusion");
        row("CachyOS", "ID=cachyos", "0x1002", "amdgpu", "(package opencl-mesa), and set RUSTICL_ENABLE=radeonsi");
        row("Tumbleweed", "ID=\"opensuse-tumbleweed\"\nID_LIKE=\"opensuse suse\"", "0x8086", "i915",
            "(package intel-opencl)");
        row("AlmaLinux", "ID_LIKE=\"rhel centos fedora\"\nPLATFORM_ID=\"platform:el9\"", "0x1002", "amdgpu",
            "install ROCm OpenCL.");
        row("unknown", "ID=nixos", "0x10de", "nvidia", "Install NVIDIA OpenCL.");
    }

    void namesThisDistributionsPackage()
    {
        QFETCH(QString, release);
        QFETCH(QString, vendor);
        QFETCH(QString, kernelDriver);
        QFETCH(QString, advice);
        m_tree->write("/etc/os-release", release.toUtf8());
        addGpu(vendor.toUtf8(), kernelDriver);
        QVERIFY2(verdict().contains(advice), qPrintable(verdict()));
    }

    void noPermissionOnTheRenderNode()
    {
        addGpu("0x8086", "i915");
        QFile::setPermissions(m_tree->folder.path(), QFile::Permissions(0x7755));
        QFile::setPermissions(m_tree->folder.filePath("dev/dri/renderD128"), {});
        const uid_t user = geteuid();
        if (user == 0 && seteuid(65534) != 0)
            QSKIP("Root may open anything, and cannot become another user here.");
        const QString found = verdict();
        QCOMPARE(seteuid(user), 0);
        QVERIFY2(found.contains("no permission on /dev/dri/renderD128"), qPrintable(found));
    }

    void cardWithoutAKernelDriver()
    {
        addGpu("0x1a03", {});
        QCOMPARE(verdict(), "");
        addGpu("0x8086", {});
        QVERIFY(verdict().contains("No kernel driver"));
    }

    void aHybridLaptopNeedsNoDriverForItsIntegratedGpu()
    {
        addGpu("0x8086", "i915", "0000:00:02.0");
        addGpu("0x10de", "nvidia");
        QCOMPARE(problems(), 2);
        offer("0000:00:02.0");
        QCOMPARE(problems(), 1);
        m_listings.removeLast();
        offer("0000:01:00.0");
        QCOMPARE(problems(), 0);
        QVERIFY(verdict().contains("intel-opencl-icd"));
    }

    void aContainerMayBeGivenAnyOneOfTheCards()
    {
        for (const char* number : {"3", "5"}) {
            const QString address = QStringLiteral("0000:0%1:00.0").arg(number);
            addGpu("0x10de", "nvidia", address);
            m_tree->write("/proc/driver/nvidia/gpus/" + address + "/information",
                          QByteArray("Device Minor: \t ") + number);
        }
        m_tree->write("/dev/nvidia5");
        offer("0000:05:00.0");
        QCOMPARE(problems(), 0);
        QVERIFY(verdict().contains("/dev/nvidia3 is missing"));
        m_tree->write("/dev/nvidia3");
        QCOMPARE(problems(), 1);
    }

    void systemIsDescribedWithoutSecrets()
    {
        m_tree->write("/proc/cpuinfo", "processor\t: 0\nmodel name\t: Example  CPU\n");
        m_tree->write("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "powersave\n");
        m_tree->write("/sys/class/power_supply/BAT0/type", "Battery\n");
        m_tree->write("/sys/class/power_supply/BAT0/status", "Discharging\n");
        m_tree->write("/sys/class/power_supply/BAT1/type", "Battery\n");
        m_tree->write("/sys/class/power_supply/BAT1/status", "Not charging\n");
        QProcessEnvironment environment;
        for (const char* name :
             {"POCL_DEBUG", "HOME", "AMD_API_KEY", "NEOVIM_LOG", "CUDA_VERSION", "HSA_OVERRIDE_GFX_VERSION"})
            environment.insert(name, "1");
        const System system = platform::readSystem(environment, m_tree->folder.path());
        QCOMPARE(system.cpu, "Example CPU");
        QCOMPARE(system.governor, "powersave");
        QCOMPARE(system.powerSource, PowerSource::Battery);
        QCOMPARE(system.environment.keys(), (QStringList{"HSA_OVERRIDE_GFX_VERSION", "POCL_DEBUG"}));
        m_tree->write("/sys/class/power_supply/AC/online", "1\n");
        QCOMPARE(platform::readSystem(environment, m_tree->folder.path()).powerSource, PowerSource::Mains);
    }
};

CLGAUGE_TEST(MachineTest)
#include "machinetest.moc"
