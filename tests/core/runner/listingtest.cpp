#include "tests/core/runner/runnerprocess.h"
#include "tests/faults/faults.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

class ListingTest : public QObject
{
    Q_OBJECT

    static protocol::Devices list(const Vendors& vendors, const QString& library)
    {
        return RunnerProcess(vendors.environment()).ask<protocol::Devices>(protocol::ListDevices{library});
    }

private slots:
    void describesRealDrivers_data()
    {
        QTest::addColumn<int>("driver");
        QTest::addColumn<bool>("isVersion3");
        QTest::newRow("PoCL") << 0 << true;
        QTest::newRow("rusticl") << 1 << true;
        QTest::newRow("Clover") << 2 << false;
    }

    void describesRealDrivers()
    {
        QFETCH(int, driver);
        QFETCH(bool, isVersion3);
        Vendors vendors;
        CLGAUGE_NEED(installedDriver(std::array{"pocl", "rusticl", "mesa"}.at(driver)), "that driver");
        const std::array add{&Vendors::addPocl, &Vendors::addRusticl, &Vendors::addClover};
        const auto reply = list(vendors, std::invoke(add.at(driver), vendors));
        QCOMPARE(reply.problem, "");
        if (reply.platforms == QStringList{"Clover"} && reply.devices.isEmpty())
            QSKIP("This Mesa's Clover does not run on the CPU.");
        QCOMPARE(reply.devices.size(), 1);
        const auto& [device, version, capabilities, board] = reply.devices.first();
        QCOMPARE(device.type, DeviceType::Cpu);
        QCOMPARE(device.platform, reply.platforms.value(0));
        QVERIFY(device.memoryBytes > 1 << 20);
        QVERIFY(!version.isEmpty());
        QCOMPARE(capabilities.value(u"CL_DEVICE_MAX_COMPUTE_UNITS").toInt(), device.computeUnits);
        QCOMPARE(capabilities.value(u"CL_DEVICE_MAX_WORK_ITEM_SIZES").count(u'×'), 2);
        QVERIFY(capabilities.value(u"CL_DEVICE_SINGLE_FP_CONFIG").contains("infinity and NaN, round to nearest"));
        QCOMPARE(capabilities.value(u"CL_DEVICE_OPENCL_C_ALL_VERSIONS").contains("OpenCL C 1.2"), isVersion3);
        QCOMPARE(capabilities.value(u"CL_DEVICE_DOUBLE_FP_CONFIG").isEmpty(),
                 !capabilities.extensions.contains("cl_khr_fp64"));
        QCOMPARE(capabilities.value(u"CL_DEVICE_WARP_SIZE_NV"), "");
        QVERIFY(capabilities.peaks.isEmpty());
    }

    void readsTheBuildIdThatTheLinkerWrote()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        const auto reply = list(vendors, vendors.addPocl());
        QCOMPARE(reply.libraryPath, QFileInfo(reply.libraryPath).canonicalFilePath());
        QProcess readelf;
        readelf.start("readelf", {"--notes", reply.libraryPath});
        QVERIFY(readelf.waitForFinished());
        QVERIFY(readelf.readAll().contains("Build ID: " + reply.buildId.toLatin1() + '\n'));
    }

    void hashesALibraryWithoutABuildId()
    {
        const auto idOfStub = [](const QString& name) {
            Vendors vendors;
            return list(vendors, vendors.addStub(name, Stub::NoDevice)).buildId;
        };
        QCOMPARE(idOfStub("one"), idOfStub("one"));
        QVERIFY(idOfStub("one") != idOfStub("other"));
    }

    void tellsTwinsApart()
    {
        Vendors vendors;
        const auto devices = list(vendors, vendors.addStub("twins", Stub::TwinGpus)).devices;
        QCOMPARE(devices.size(), 2);
        QCOMPARE(devices[0].device.type, DeviceType::Gpu);
        QCOMPARE(devices[0].device.ordinal, 0);
        QCOMPARE(devices[1].device.ordinal, 1);
        QCOMPARE(devices[0].device.uuid, "5a5a5a5a-5a5a-5a5a-5a5a-5a5a5a5a5a5a");
        QCOMPARE(devices[1].device.uuid, "");
        QCOMPARE(devices[1].device.pciAddress, "0000:e2:00.0");
        QVERIFY(devices[0].capabilities.value(u"CL_DEVICE_LOCAL_MEM_SIZE").contains("CL_INVALID_VALUE"));
    }

    void listsAPlatformWithoutDevices()
    {
        Vendors vendors;
        const auto reply = list(vendors, vendors.addStub("empty", Stub::NoDevice));
        QCOMPARE(reply.platforms, QStringList{"Stub empty"});
        QVERIFY(reply.devices.isEmpty());
        QCOMPARE(reply.problem, "");
    }

    void saysWhyThereIsNoPlatform()
    {
        Vendors vendors;
        const auto problemOf = [&](const QString& library) { return list(vendors, library).problem; };
        QVERIFY(problemOf(vendors.add("a", "libnowhere.so")).contains("libnowhere.so: cannot open shared object"));
        QVERIFY(problemOf(vendors.addWithMissingDependency("a")).contains(Vendors::missingDependency));
        QVERIFY(problemOf(vendors.add("a", "libm.so.6")).contains("is not an OpenCL driver"));
        QVERIFY(problemOf(vendors.addStub("a", Stub::NoPlatform)).contains("clIcdGetPlatformIDsKHR failed"));
    }

    void diesOfAClashOnlyWhenBothAreLoaded()
    {
        Vendors vendors;
        QCOMPARE(list(vendors, vendors.addStub("first", Stub::Clash)).devices.size(), 1);
        vendors.addStub("second", Stub::Clash);
        RunnerProcess runner(vendors.environment());
        runner.send(protocol::ListDevices{});
        QVERIFY(runner.waitForFinished());
        QCOMPARE(runner.exitStatus(), QProcess::CrashExit);
        QVERIFY(runner.readAllStandardError().contains(lastWords));
    }
};

CLGAUGE_TEST(ListingTest)
#include "listingtest.moc"
