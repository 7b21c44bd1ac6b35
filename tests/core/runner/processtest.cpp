#include "core/platform/filecontent.h"
#include "tests/core/runner/runnerprocess.h"
#include "tests/faults/faults.h"
#include "tests/support/testmain.h"

#include <QRegularExpression>

#include <csignal>

using namespace clgauge;
using namespace clgauge::test;

class ProcessTest : public QObject
{
    Q_OBJECT

    static void expectExitOnClosing(RunnerProcess& runner)
    {
        runner.closeWriteChannel();
        QVERIFY(runner.waitForFinished());
        QCOMPARE(runner.exitStatus(), QProcess::NormalExit);
        QCOMPARE(runner.exitCode(), 0);
    }

    Vendors m_pocl;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_pocl.addPocl();
    }

    void exitsWithItsParentWhileADriverBlocksOnLoad()
    {
        Vendors vendors;
        vendors.addStub("stuck", Stub::BlockOnLoad);
        RunnerProcess runner(vendors.environment());
        runner.send(protocol::ListDevices{});
        QTRY_VERIFY_WITH_TIMEOUT(vendors.stubWasLoaded("stuck"), 60'000);
        expectExitOnClosing(runner);
    }

    void exitsWithItsParentWhileADriverHangs()
    {
        const InjectedFault fault(Fault::Hang);
        RunnerProcess runner(fault.environment(m_pocl.environment()));
        runner.openFirstDevice();
        runner.send(protocol::Measure{"fp32.x1"});
        QTRY_VERIFY_WITH_TIMEOUT(fault.fired(), 120'000);
        expectExitOnClosing(runner);
    }

    void leavesInterruptsToItsParentAndDumpsNoCore()
    {
        RunnerProcess runner(m_pocl.environment());
        runner.openFirstDevice();
        QCOMPARE(::kill(runner.processId(), SIGINT), 0);
        QCOMPARE(runner.ask<protocol::Devices>(protocol::ListDevices{}).devices.size(), 1);
        const QString limits = readAttribute(QStringLiteral("/proc/%1/limits").arg(runner.processId()));
        QVERIFY(limits.contains(QRegularExpression("Max core file size +[01] +[01] ")));
    }

    void keepsItsMessagesApartFromADriversOutput()
    {
        const InjectedFault fault(Fault::Scribble);
        RunnerProcess runner(fault.environment(m_pocl.environment()));
        runner.openFirstDevice();
        const Reading reading = runner.ask<protocol::Measured>(protocol::Measure{"fp32.x1"}).reading;
        QCOMPARE(reading.status, Status::Ok);
        QVERIFY(reading.samples.size() >= 5);
        QVERIFY(fault.fired());
        QCOMPARE(runner.readAllStandardError().count("\"measured\""), 2 * fault.firings().size());
    }

    void doesWithoutCLBlast()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("libclblast.so.1"), "This is found first, and cannot be loaded.");
        QProcessEnvironment environment = m_pocl.environment();
        environment.insert("LD_LIBRARY_PATH", folder.path());
        RunnerProcess runner(environment);
        runner.openFirstDevice();
        const Reading reading = runner.ask<protocol::Measured>(protocol::Measure{"clblast.sgemm"}).reading;
        QCOMPARE(reading.status, Status::Unsupported);
        QVERIFY(reading.note.english.contains("is not installed"));
    }

    void refusesWhatItCannotDoAndGoesOn()
    {
        Vendors vendors;
        vendors.addStub("twins", Stub::TwinGpus);
        RunnerProcess runner(vendors.environment());
        const auto reason = [&](const protocol::Request& request) {
            return runner.ask<protocol::Refused>(request).reason.english;
        };
        runner.write("{\"measure\":\n");
        QVERIFY(std::holds_alternative<protocol::Refused>(runner.receive()));
        QCOMPARE(reason(protocol::Measure{"fp32.x1"}), "No device is open.");
        QCOMPARE(reason(protocol::OpenDevice{0, "Another"}), "The driver no longer lists Another.");
        QCOMPARE(reason(protocol::OpenDevice{2, "Stub GPU"}), "The driver no longer lists Stub GPU.");
        runner.ask<protocol::Opened>(protocol::OpenDevice{1, "Stub GPU"});
        QCOMPARE(reason(protocol::OpenDevice{0, "Stub GPU"}), "A device is open already.");
        QCOMPARE(runner.ask<protocol::Measured>(protocol::Measure{"fp32.x1"}).reading.status, Status::Error);
    }
};

CLGAUGE_TEST(ProcessTest)
#include "processtest.moc"
