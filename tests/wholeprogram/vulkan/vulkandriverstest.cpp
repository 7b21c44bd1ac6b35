#include "core/diagnosis/missinggpu.h"
#include "core/drivers/vulkanmanifests.h"
#include "core/model/names.h"
#include "core/platform/filecontent.h"
#include "tests/core/runner/vulkan/lavapipe.h"
#include "tests/faults/faults.h"
#include "tests/support/faketree.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// Finding Vulkan drivers, and the commands on the real one.
class VulkanDriversTest : public QObject
{
    Q_OBJECT

    static QByteArray manifest(const QString& library, const QByteArray& more = {})
    {
        return "{\"file_format_version\": \"1.0.0\", \"ICD\": {\"api_version\": \"1.3.0\", \"library_path\": \""
               + library.toUtf8() + '"' + more + "}}";
    }

    // With lavapipe, and the drivers beside it that have no device here.
    static QProcessEnvironment withMesa(const QString& layer = {})
    {
        return vulkanEnvironment(QFileInfo(systemLavapipe()).path(), layer);
    }

    static QStringList quickRun(const QString& tests)
    {
        return {"run", "--api",    "vulkan", "--device", "llvmpipe", "--tests",
                tests, "--passes", "1",      "--format", "json"};
    }

private slots:
    void initTestCase() { CLGAUGE_NEED(systemLavapipe(), "lavapipe"); }

    void readsManifestsAsTheLoaderDoes()
    {
        FakeTree tree;
        tree.write("/a/vulkan/icd.d/radeon_icd.x86_64.json", manifest("../../lib/libvulkan_radeon.so"));
        tree.write("/a/vulkan/icd.d/radeon_icd.i686.json", manifest("/usr/lib32/libvulkan_radeon.so"));
        tree.write("/a/vulkan/icd.d/small.json", manifest("/lib/small.so", ", \"library_arch\": \"32\""));
        tree.write("/a/vulkan/icd.d/torn.json", "{\"ICD\": {");
        tree.write("/b/nvidia_icd.json", manifest("libGLX_nvidia.so.0"));
        tree.write("/b/again.json", manifest("libGLX_nvidia.so.0"));
        const QString root = tree.folder.path();

        QProcessEnvironment environment;
        environment.insert("XDG_DATA_DIRS", root + "/a");
        environment.insert("VK_ADD_DRIVER_FILES", root + "/b");
        QList<DriverSource> found = installedVulkanDrivers(environment);
        found.removeIf([&](const DriverSource& source) { return !source.icdPath.startsWith(root); });
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0].library, "libGLX_nvidia.so.0");
        QCOMPARE(found[1].library, root + "/a/lib/libvulkan_radeon.so");
        QCOMPARE(found[2].flaw, IcdFlaw::Malformed);

        environment.insert("VK_ICD_FILENAMES", root + "/b/nvidia_icd.json");
        QCOMPARE(installedVulkanDrivers(environment).size(), 1);
    }

    void tellsALibrarysBitsByTheLibrary()
    {
        FakeTree tree;
        tree.write("/icd/navi32.json", manifest(tree.write("/wide.so", "\177ELF\2")));
        tree.write("/icd/plain.json", manifest(tree.write("/narrow.so", "\177ELF\1")));
        const QList<DriverSource> found = readManifests({tree.folder.filePath("icd")});
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].icdPath.endsWith("navi32.json"));
    }

    void aSmallBarHidesAnArc()
    {
        FakeTree tree;
        const QString card = "/sys/bus/pci/devices/0000:03:00.0";
        tree.write(card + "/class", "0x030000\n");
        tree.write(card + "/vendor", "0x8086\n");
        QFile::link("../../../bus/pci/drivers/xe", tree.folder.path() + card + "/driver");
        const auto adviceWith = [&](const QByteArray& lastAddress) {
            tree.write(card + "/resource", "0x0 0xffffff 0x0\n0x0 0x0 0x0\n0x1000000000 " + lastAddress + " 0x0\n");
            const QList<DriverListing> neo{{{.library = "libigdrcl.so"}, DriverState::NoPlatform}};
            return missingGpus(neo, {tree.folder.path(), {}}, Api::OpenCl).value(0).advice;
        };
        QVERIFY(adviceWith("0x100fffffff").contains("Resizable BAR is off"));
        QVERIFY(!adviceWith("0x13ffffffff").contains("BAR"));
    }

    void takesAPrefixsOwnLibrary()
    {
        FakeTree tree;
        tree.write("/usr/share/vulkan/icd.d/radeon_icd.json", manifest("/usr/lib/libvulkan_radeon.so"));
        tree.write("/usr/lib/libvulkan_radeon.so");
        for (const QString path : {"", "/usr/share/vulkan/icd.d/radeon_icd.json", "/usr/lib/libvulkan_radeon.so"}) {
            const DriverSource source = driversAt({tree.folder.path() + path}).value(0);
            QCOMPARE(source.api, Api::Vulkan);
            QCOMPARE(source.library, tree.folder.path() + "/usr/lib/libvulkan_radeon.so");
        }
    }

    void namesDriversAsPeopleDo()
    {
        const auto name = [](const char* platform, const char* version) {
            return driverName({.platform = platform}, {.version = version, .api = Api::Vulkan});
        };
        QCOMPARE(name("radv", "Mesa 25.0.7-2"), "Mesa RADV 25.0.7 (Vulkan)");
        QCOMPARE(name("NVIDIA", "580.178.04"), "NVIDIA 580.178.04 (Vulkan)");
        QCOMPARE(name("AMD open-source driver", "2025.Q2.1 (LLPC)"), "AMDVLK 2025.Q2.1 (LLPC) (Vulkan)");
        QCOMPARE(cardName({.name = "AMD Radeon RX 7800 XT (RADV NAVI32)"}), "AMD Radeon RX 7800 XT");
    }

    void aCardThatOneApiOffersIsNoProblem()
    {
        FakeTree tree;
        const QString card = "/sys/bus/pci/devices/0000:01:00.0";
        tree.write(card + "/class", "0x030000\n");
        tree.write(card + "/vendor", "0x1002\n");
        tree.write(card + "/drm/renderD128/dev");
        tree.write("/dev/dri/renderD128");
        QFile::link("../../../bus/pci/drivers/amdgpu", tree.folder.path() + card + "/driver");
        const platform::Machine machine{tree.folder.path(), {}};

        const Finding alone = missingGpus({}, machine, Api::Vulkan).value(0);
        QVERIFY(alone.isProblem && alone.advice.contains("RADV"));
        const QList<DriverListing> radv{{{.api = Api::Vulkan},
                                         DriverState::Working,
                                         {.devices = {{{.type = DeviceType::Gpu, .pciAddress = "0000:01:00.0"}}}}}};
        QVERIFY(missingGpus(radv, machine, Api::Vulkan).isEmpty());
        QVERIFY(!missingGpus(radv, machine, Api::OpenCl).value(0).isProblem);
    }

    void listsBothApisUnlessOneIsNamed()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        vendors.addPocl();
        const auto apisOf = [&](const QStringList& options) {
            QStringList apis;
            for (const auto& row :
                 Invocation(QStringList{"devices", "--format", "json"} + options, vendors.environment(withMesa()))
                     .jsonOutput()) {
                if (row.toObject()["status"] == "ok")
                    apis << row.toObject()["api"].toString();
            }
            return apis;
        };
        QCOMPARE(apisOf({"--api", "opencl"}), QStringList{"opencl"});
        QCOMPARE(apisOf({}), (QStringList{"opencl", "vulkan"}));
        QVERIFY(Invocation({"devices", "--api", "opencl"}, Vendors().environment(withMesa()))
                    .errors()
                    .contains("--api vulkan"));

        const QString tests = Invocation({"tests", "--api", "vulkan", "--format", "csv"}).output();
        QVERIFY(tests.contains("\nfp32.x4,") && !tests.contains("fp32.x8") && !tests.contains("clblast"));
    }

    void runTurnsToVulkanOnlyWhereOpenClOffersLess()
    {
        CLGAUGE_NEED_POCL();
        const auto apiOf = [](const Vendors& vendors, const QStringList& options = {}) {
            Invocation clgauge(QStringList{"run", "--tests", "latency.roundtrip", "--passes", "1", "--format", "json"}
                                   + options,
                               vendors.environment(withMesa()));
            return clgauge.exitStatus() == 0 ? clgauge.jsonOutput().at(0)["api"].toString() : clgauge.errors();
        };
        QCOMPARE(apiOf(Vendors()), "vulkan");
        Vendors pocl;
        pocl.addPocl();
        QCOMPARE(apiOf(pocl), "opencl");
        QCOMPARE(apiOf(pocl, {"--device", "llvmpipe"}), "vulkan");

        // That failure may be the regression.
        Vendors broken;
        broken.addWithMissingDependency("broken");
        QVERIFY(apiOf(broken).contains("--api vulkan"));
        QVERIFY(apiOf(broken, {"--device", "llvmpipe"}).contains("--api vulkan"));
        QCOMPARE(apiOf(broken, {"--device", "0"}), "vulkan");
    }

    void eachApiHasItsOwnRevisions()
    {
        const auto revisionOf = [](Api api) { return Catalog::builtIn().find("bandwidth.copy", api)->revision; };
        QVERIFY(revisionOf(Api::Vulkan) != revisionOf(Api::OpenCl));
        Invocation run(quickRun("bandwidth.copy"), withMesa());
        QVERIFY2(run.jsonOutput().at(0)["method"].toString().contains("r" + QString::number(revisionOf(Api::Vulkan))),
                 qPrintable(run.output()));
    }

    void theDoctorExplainsBrokenDrivers()
    {
        FakeTree tree;
        tree.write("/gone.json", manifest("/nowhere/libvulkan_gone.so"));
        tree.write("/other.json", manifest("libz.so.1"));
        tree.write("/torn.json", "{");
        tree.write("/empty.json", "{}");
        tree.write("/a-mark.json", "\xEF\xBB\xBF" + readFile(systemLavapipe()));
        Invocation doctor({"doctor", "--api", "vulkan"},
                          vulkanEnvironment(tree.folder.path() + u':' + systemLavapipe()));
        QCOMPARE(doctor.exitStatus(), 1);
        for (const char* words : {"Mesa lavapipe", "libvulkan_gone.so is missing", "is not a Vulkan driver",
                                  "names no library", "syntax error", "byte order mark"})
            QVERIFY2(doctor.output().contains(words), qPrintable(doctor.output()));
    }

    void keepsImplicitLayersOut()
    {
        FakeTree tree;
        tree.write("/vulkan/implicit_layer.d/overlay.json",
                   readFile(CLGAUGE_TESTS_DIR "/vulkan-layers/faults.json")
                       .replace("\"type\"", "\"disable_environment\": {\"NO\": \"1\"}, \"type\""));
        const InjectedFault fault(Fault::Abort);
        QProcessEnvironment environment = fault.environment(withMesa());
        environment.insert("XDG_CONFIG_DIRS", tree.folder.path());
        QCOMPARE(Invocation(quickRun("latency.roundtrip"), environment).exitStatus(), 0);
        QVERIFY(!fault.fired());
    }

    void survives_data()
    {
        QTest::addColumn<Fault>("kind");
        QTest::addColumn<QString>("status");
        QTest::newRow("a crash") << Fault::Abort << "crashed";
        QTest::newRow("a hang") << Fault::Hang << "timed-out";
        QTest::newRow("a crash of the compiler") << Fault::AbortInCompiler << "crashed";
        QTest::newRow("a failed build") << Fault::FailBuild << "build-failed";
        QTest::newRow("a lost device") << Fault::LoseDevice << "error";
    }

    void survives()
    {
        QFETCH(const Fault, kind);
        QFETCH(const QString, status);
        const InjectedFault fault(kind, {.only = "floatpeak"});
        const QTemporaryDir folder;
        const QStringList options{"--output", folder.filePath("run.json"), "--timeout",
                                  kind == Fault::Hang ? "4" : "60"};
        Invocation run(quickRun("fp32.x1,latency.roundtrip") + options, fault.environment(withMesa(vulkanFaultLayer)));
        QCOMPARE(run.exitStatus(), 1);
        QCOMPARE(run.jsonOutput()[0].toObject()["status"].toString(), status);
        QCOMPARE(run.jsonOutput()[1].toObject()["status"].toString(), "ok");
        const QDir report(
            Invocation({"bug-report", folder.filePath("run.json"), "--output", folder.path()}).output().trimmed());
        QVERIFY(readFile(report.filePath("repeat.sh")).contains("--api vulkan"));
        QVERIFY(readFile(report.filePath("floatpeak.comp")).contains("void main()"));
        QVERIFY(readFile(report.filePath("floatpeak.spv")).startsWith("\x03\x02\x23\x07"));
    }
};

CLGAUGE_TEST(VulkanDriversTest)

#include "vulkandriverstest.moc"
