#include "tests/faults/faults.h"
#include "core/platform/filecontent.h"
#include "core/protocol/messages.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <QSysInfo>

using namespace clgauge;
using namespace clgauge::test;

// What a driver can do while it is measured, through the real programs and a real OpenCL layer.
class FaultsTest : public QObject
{
    Q_OBJECT

    Vendors m_vendors;

    // Measures the victim and two bystanders.
    Run measure(const InjectedFault& fault, const QString& victim, int expectedExit, const QStringList& more = {})
    {
        clearSavedRuns();
        Invocation clgauge(QStringList{"run", "--preset", "quick", "--tests", victim + ",latency.map,latency.unmap"}
                               + more,
                           fault.environment(m_vendors.environment()));
        QTest::qVerify(clgauge.exitStatus() == expectedExit, "exit status", qPrintable(clgauge.errors()), __FILE__,
                       __LINE__);
        return savedRuns().value(0);
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }

    void oneTestPaysForAFault_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("only");
        QTest::addColumn<QString>("victim");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("note");
        const auto row = [](Fault fault, const char* only, const char* victim, const char* status, const char* note) {
            QTest::newRow(qPrintable(idOf(fault))) << fault << only << victim << status << note;
        };
        row(Fault::Abort, "count", "latency.roundtrip", "crashed", "SIGABRT in kernel count");
        row(Fault::Exit, "count", "latency.roundtrip", "crashed", "exited with status 0");
        row(Fault::Hang, "count", "latency.roundtrip", "timed-out", "no progress for 8 s");
        row(Fault::FailDoubleBuild, "", "fp64.x1", "build-failed", "dvertised, but does not build");
        row(Fault::SkipLaunch, "axpy", "blas.saxpy", "wrong-result", "expected.*found");
        row(Fault::HalfRange, "axpy", "blas.saxpy", "wrong-result", "expected.*found");
        row(Fault::ShortLoops, "", "fp32.x1", "wrong-result", "expected.*found");
        row(Fault::WrongData, "count", "latency.roundtrip", "wrong-result", "expected.*found");
        for (const Fault times :
             {Fault::NegativeTimes, Fault::ConstantTimes, Fault::UnwrittenTimes, Fault::ScaledTimes})
            row(times, "", "latency.dispatch", "implausible", "\\d");
        row(Fault::SkipTransfer, "clEnqueueWriteBuffer", "transfer.write.pageable", "wrong-result", "expected.*found");
        row(Fault::LazyWrite, "", "transfer.write.async", "wrong-result", "belatedly copied");
        row(Fault::RefuseProfiling, "", "latency.dispatch", "unsupported", "profiling");
        row(Fault::LoseDevice, "count", "latency.roundtrip", "error", "cl[A-Z]\\w+.*CL_");
    }

    void oneTestPaysForAFault()
    {
        QFETCH(Fault, fault);
        QFETCH(QString, only);
        QFETCH(QString, victim);
        QFETCH(QString, status);
        QFETCH(QString, note);
        const InjectedFault injected(fault, {.only = only, .nth = fault == Fault::WrongData ? 1 : 0});
        const Run run = measure(injected, victim, isFailure(*enumFromId<Status>(status)) ? 1 : 0,
                                {"--timeout", fault == Fault::Hang ? "8" : "60"});
        QVERIFY(injected.fired());
        const TestResult& result = *run.find(victim);
        QCOMPARE(idOf(result.status()), status);
        QVERIFY2(result.note().english.contains(QRegularExpression(note)), qPrintable(result.note().english));
        QVERIFY(!result.value());
        QVERIFY(run.find("latency.map")->value() && run.find("latency.unmap")->value());
        if (result.status() == Status::Crashed || result.status() == Status::TimedOut)
            QVERIFY(result.decisiveReading()->log.contains(lastWords));
        if (result.status() == Status::BuildFailed)
            QVERIFY(result.decisiveReading()->log.contains("error"));
    }

    void someFaultsCostNothing_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("victim");
        QTest::addColumn<bool>("isRecorded");
        QTest::newRow("refused size") << Fault::RefuseWorkGroup << "fp32.x1" << true;
        QTest::newRow("refused allocation") << Fault::RefuseAllocation << "blas.saxpy" << true;
        QTest::newRow("late refusal") << Fault::RefuseAllocationLate << "blas.saxpy" << true;
        QTest::newRow("flood") << Fault::Flood << "latency.roundtrip" << false;
        QTest::newRow("scribble") << Fault::Scribble << "latency.roundtrip" << false;
    }

    void someFaultsCostNothing()
    {
        QFETCH(Fault, fault);
        QFETCH(QString, victim);
        const InjectedFault injected(fault, {.amount = fault == Fault::RefuseWorkGroup ? 4.0 : 0});
        const Run run = measure(injected, victim, 0);
        QVERIFY(injected.fired());
        QVERIFY(run.find(victim)->value());
        QTEST(!run.find(victim)->note().english.isEmpty(), "isRecorded");
        QVERIFY(run.find(victim)->decisiveReading()->log.size() <= protocol::maxLogCharacters);
    }

    void crashInATryOfWhatIsNotAdvertisedIsNoFailure()
    {
        const InjectedFault injected(Fault::AbortInCompiler, {.only = "floatPeak"});
        const Run run = measure(injected, "fp16.x2", 0);
        QVERIFY(injected.fired());
        QCOMPARE(run.find("fp16.x2")->status(), Status::Unsupported);
        QVERIFY(run.find("fp16.x2")->note().english.contains("SIGABRT"));
    }

    void failedBuildOfWhatIsNotAdvertisedIsNoFailure()
    {
        const InjectedFault injected(Fault::FailBuild, {.only = "floatPeak"});
        const Run run = measure(injected, "fp16.x2", 0);
        QVERIFY(injected.fired());
        QCOMPARE(run.find("fp16.x2")->status(), Status::Unsupported);
        QVERIFY(run.find("fp16.x2")->note().english.startsWith("Half precision is not advertised"));
    }

    void failureInOnePassStands()
    {
        const InjectedFault injected(Fault::Abort, {.only = "count", .once = true});
        const Run run = measure(injected, "latency.roundtrip", 1, {"--passes", "3"});
        QCOMPARE(injected.firings().size(), 1);
        QCOMPARE(run.find("latency.roundtrip")->status(), Status::Crashed);
        QCOMPARE(run.find("latency.map")->passMedians().size(), 3);
    }

    void deviceThatAlwaysCrashesIsGivenUpOn()
    {
        clearSavedRuns();
        const InjectedFault injected(Fault::Abort);
        Invocation clgauge({"run", "--tests", "blas"}, injected.environment(m_vendors.environment()));
        QCOMPARE(clgauge.exitStatus(), 1);
        // Runners that compile ahead meet the fault too, and cost no test.
        QCOMPARE(std::ranges::count(savedRuns().first().results, Status::Crashed, &TestResult::status), 6);
        QCOMPARE(savedRuns().first().state, RunState::GivenUp);
        QVERIFY(savedRuns().first().note.english.contains("SIGABRT"));
    }

    void otherDevicesRunAfterOneIsGivenUpOn()
    {
        CLGAUGE_NEED_POCL();
        clearSavedRuns();
        Vendors vendors;
        vendors.addStub("a", Stub::Clash);
        vendors.addPocl();
        Invocation clgauge({"run", "--passes", "2", "--tests",
                            "latency.map,latency.unmap,latency.roundtrip,latency.dispatch,transfer.read"},
                           vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 1);
        QVERIFY(clgauge.errors().contains("Given up: "));
        const QList<Run> runs = savedRuns();
        QCOMPARE(std::ranges::count(runs, RunState::GivenUp, &Run::state), 1);
        QCOMPARE(std::ranges::count(runs, false, &Run::hasFailure), 1);
    }

    void bugReportHoldsWhatADeveloperNeedsAndNoMore()
    {
        const QTemporaryDir folder;
        const InjectedFault injected(Fault::Abort, {.only = "axpy"});
        qputenv("POCL_NOTE", (QDir::homePath() + "/secret on " + QSysInfo::machineHostName() + ".lan").toUtf8());
        measure(injected, "blas.saxpy", 1, {"--output", folder.filePath("run.json")});
        qunsetenv("POCL_NOTE");

        Invocation clgauge({"bug-report", folder.filePath("run.json"), "--output", folder.path()},
                           m_vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 0);
        const QDir report(clgauge.output().trimmed());
        const auto text = [&](const QString& name) { return QString::fromUtf8(readFile(report.filePath(name))); };
        QVERIFY(text("summary.txt").startsWith("blas.saxpy: crashed on "));
        QVERIFY(text(report.entryList({"*.cl"}).value(0)).contains("void axpy("));
        QVERIFY(text("launch.txt")
                    .contains(QRegularExpression("build options: .*-D.*global size: +\\d",
                                                 QRegularExpression::DotMatchesEverythingOption)));
        QVERIFY(text("log.txt").contains(lastWords));
        QVERIFY(text("capabilities.txt").contains("CL_DEVICE_MAX_COMPUTE_UNITS"));
        QVERIFY(text("system.txt").contains("POCL_NOTE"));
        QVERIFY(text("repeat.sh").contains("--tests blas.saxpy --preset quick"));
        for (const QString& name : report.entryList(QDir::Files)) {
            QVERIFY2(!text(name).contains(QDir::homePath() + "/secret"), qPrintable(name));
            QVERIFY2(!text(name).contains(QSysInfo::machineHostName() + ".lan"), qPrintable(name));
        }
    }
};

CLGAUGE_TEST(FaultsTest)
#include "faultstest.moc"
