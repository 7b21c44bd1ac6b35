#include "core/platform/childprocess.h"
#include "core/platform/filecontent.h"
#include "core/store/runstore.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <QRandomGenerator>

#include <csignal>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>

using namespace clgauge;
using namespace clgauge::test;

// What happens to clgauge itself, its disk and its machine.
class SurvivalTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 120'000;
    const QStringList m_longRun{"run", "--passes", "200", "--tests", "latency.map,latency.unmap"};
    Vendors m_vendors;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }
    void init() { clearSavedRuns(); }

    void ctrlCKeepsWhatWasMeasured()
    {
        Invocation clgauge(m_longRun + QStringList{"--format", "csv"}, m_vendors.environment());
        QTRY_VERIFY_WITH_TIMEOUT(savedReadings() >= 2, patience);
        kill(clgauge.pid(), SIGINT);
        QCOMPARE(clgauge.exitStatus(), 130);
        QVERIFY(clgauge.output().contains("latency.map,ok,"));
        QCOMPARE(savedRuns().first().state, RunState::Cancelled);
    }

    void deadRunSaysWhereItDiedAndGoesOnWithoutThatTest()
    {
        const InjectedFault hang(Fault::Hang, {.only = "count"});
        Invocation dying({"run", "--passes", "2", "--tests", "latency.map,latency.unmap,latency.roundtrip"},
                         hang.environment(m_vendors.environment()));
        QTRY_VERIFY_WITH_TIMEOUT(hang.fired(), patience);
        const pid_t runner = dying.runners().value(0);
        QVERIFY(isAlive(runner));
        QCOMPARE(savedRuns().first().state, RunState::Running);
        kill(dying.pid(), SIGKILL);
        dying.exitStatus();
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(runner), patience);

        const Run dead = savedRuns().first();
        QCOMPARE(dead.state, RunState::Died);
        QCOMPARE(dead.runningTest, "latency.roundtrip");
        QVERIFY(Invocation({"doctor"}, m_vendors.environment()).output().contains("--resume " + dead.id.text));

        QCOMPARE(Invocation({"run", "--resume", dead.id.text}, hang.environment(m_vendors.environment())).exitStatus(),
                 1);
        QCOMPARE(hang.firings().size(), 1);
        const Run resumed = savedRuns().first();
        QCOMPARE(resumed.state, RunState::Finished);
        QCOMPARE(resumed.find("latency.roundtrip")->status(), Status::Crashed);
        QCOMPARE(resumed.find("latency.map")->passMedians().size(), 2);
    }

    void resumedRunGetsTheCodeThatWasPutOff()
    {
        QCOMPARE(
            Invocation({"run", "--passes", "1", "--tests", "latency.roundtrip"}, m_vendors.environment()).exitStatus(),
            0);
        Run dead = savedRuns().first();
        clearSavedRuns();
        dead.state = RunState::Died;
        dead.passes = 2;
        dead.results.first().code.reset();
        RunStore().add(dead);
        QCOMPARE(Invocation({"run", "--resume", dead.id.text}, m_vendors.environment()).exitStatus(), 0);
        QVERIFY(!savedRuns().first().results.first().code.value().files.isEmpty());
    }

    void runnerThatCannotBeKilledDoesNotHoldUpTheExit()
    {
        const InjectedFault hang(Fault::Hang, {.only = "count"});
        Invocation clgauge({"run", "--tests", "latency.roundtrip"}, hang.environment(m_vendors.environment()));
        QTRY_VERIFY_WITH_TIMEOUT(hang.fired(), patience);
        // To its parent, a process never ends while its tracer does not collect it.
        const pid_t runner = clgauge.runners().value(0);
        if (ptrace(PTRACE_SEIZE, runner, nullptr, PTRACE_O_TRACEEXIT) != 0)
            QSKIP("This system does not allow tracing.");
        kill(clgauge.pid(), SIGINT);
        const int status = clgauge.exitStatus(25'000); // QProcess alone would wait for 30 s.
        const bool wasStillThere = QFile::exists(QStringLiteral("/proc/%1").arg(runner));
        ptrace(PTRACE_DETACH, runner, nullptr, nullptr);
        waitpid(runner, nullptr, WNOHANG);
        QVERIFY(wasStillThere);
        QCOMPARE(status, 130);
    }

    void killAtAnyMomentDamagesNothing()
    {
        QRandomGenerator random(4);
        for (int round = 1; round <= 6; ++round) {
            Invocation clgauge(m_longRun, m_vendors.environment());
            QTRY_COMPARE_WITH_TIMEOUT(savedRuns().size(), round, patience);
            // Reading throws on half a file, so every look is a check.
            for (const QDeadlineTimer until(random.bounded(400)); !until.hasExpired();)
                savedRuns();
        }
        const QList<Run> runs = savedRuns();
        QCOMPARE(std::ranges::count(runs, RunState::Died, &Run::state), 6);
    }

    void twoInstancesKeepBothRunsAndSaySo()
    {
        Invocation first(m_longRun, m_vendors.environment());
        QTRY_VERIFY_WITH_TIMEOUT(savedReadings() > 0, patience);
        QCOMPARE(Invocation({"run", "--passes", "2", "--tests", "latency.map"}, m_vendors.environment()).exitStatus(),
                 0);
        kill(first.pid(), SIGTERM);
        QCOMPARE(first.exitStatus(), 130);
        const QList<Run> runs = savedRuns();
        QCOMPARE(runs.size(), 2);
        QVERIFY(runs[0].find("latency.map")->value() && runs[1].find("latency.map")->value());
        QVERIFY(runs[1].note.english.contains("Another clgauge"));
    }

    void fullDiskLeavesTheLastGoodFileAndStillPrints()
    {
        const InjectedFault hang(Fault::Hang, {.only = "count"});
        Invocation clgauge({"run", "--tests", "latency.roundtrip", "--format", "csv"},
                           hang.environment(m_vendors.environment()));
        QTRY_VERIFY_WITH_TIMEOUT(hang.fired(), patience);
        const QString path = RunStore().pathOf(savedRuns().first().id);
        const QByteArray before = readFile(path);
        const rlimit limit{1000, 1000};
        QCOMPARE(prlimit(clgauge.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
        // LLVM, inside the driver, swallows the usual signals of a crash when they come from outside.
        kill(clgauge.runners().value(0), SIGALRM);
        QCOMPARE(clgauge.exitStatus(), 1);
        QVERIFY(clgauge.errors().contains("Cannot write " + path));
        QVERIFY(clgauge.output().contains("latency.roundtrip,crashed"));
        QCOMPARE(readFile(path), before);
    }

    void fullDiskIsNotBlamedOnATest()
    {
        Invocation clgauge(m_longRun, m_vendors.environment());
        QTRY_VERIFY_WITH_TIMEOUT(savedReadings() >= 2, patience);
        const rlimit limit{100, 100};
        QCOMPARE(prlimit(clgauge.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
        QVERIFY(clgauge.waitForError("Cannot write"));
        kill(clgauge.pid(), SIGKILL);
        clgauge.exitStatus();
        const QString advice = Invocation({"doctor"}, m_vendors.environment()).output();
        QVERIFY2(advice.contains("could not be saved") && !advice.contains("went down"), qPrintable(advice));

        const qsizetype before = savedReadings();
        QVERIFY(before >= 2);
        Invocation resumed({"run", "--resume", savedRuns().first().id.text}, m_vendors.environment());
        QTRY_VERIFY_WITH_TIMEOUT(savedReadings() > before, patience);
        QVERIFY(!savedRuns().first().hasFailure() && !savedRuns().first().isCutShort);
    }

    void limitOnTheSizeOfFilesKillsNothingAndBlamesNobody()
    {
        const QTemporaryDir coldCache;
        QProcessEnvironment environment = m_vendors.environment();
        environment.insert("POCL_CACHE_DIR", coldCache.path());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{2000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        Invocation clgauge({"run", "--passes", "1", "--tests", "latency.map,latency.roundtrip", "--format", "csv"},
                           environment);
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(clgauge.exitStatus(), 2);
        QVERIFY(clgauge.errors().contains("File too large"));
        QVERIFY(clgauge.output().contains("latency.map,ok")
                && clgauge.output().contains("latency.roundtrip,cancelled"));
    }

    void suspendedMachineIsNotBlamedOnTheDriver()
    {
        // Only in the first runner, so the test ends well if, and only if, it is measured again.
        const InjectedFault hang(Fault::Hang, {.only = "count", .once = true});
        Invocation clgauge({"run", "--passes", "1", "--tests", "latency.roundtrip", "--timeout", "2"},
                           hang.environment(m_vendors.environment()));
        QTRY_VERIFY_WITH_TIMEOUT(hang.fired(), patience);
        const QList<pid_t> both{clgauge.pid(), clgauge.runners().value(0, clgauge.pid())};
        for (const pid_t pid : both)
            kill(pid, SIGSTOP);
        QTest::qWait(2200);
        for (const pid_t pid : both)
            kill(pid, SIGCONT);
        QCOMPARE(clgauge.exitStatus(), 0);
        QCOMPARE(savedRuns().first().results.first().passMedians().size(), 1);
    }

    // An early Stop used to go on to ask package managers that are not installed.
    void programThatIsNotThereLeavesNoPipeOpen()
    {
        const auto descriptorsAfterATry = [] {
            const Ending ending = ChildProcess("no-such-program", {}, {}, {}, [](const QByteArray&) {
                                  }).waitForEnd(QDeadlineTimer(patience));
            return std::pair(ending.cause, std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd")));
        };
        const auto first = descriptorsAfterATry();
        QCOMPARE(first.first, Ending::Cause::FailedToStart);
        QCOMPARE(descriptorsAfterATry().second, first.second);
    }

    void storeThatCannotBeWrittenLosesNothing()
    {
        QProcessEnvironment environment = m_vendors.environment();
        environment.insert("XDG_DATA_HOME", "/proc/read-only");
        const QTemporaryDir folder;
        Invocation clgauge({"run", "--passes", "1", "--tests", "latency.map", "--output", folder.filePath("copy.json")},
                           environment);
        QCOMPARE(clgauge.exitStatus(), 0);
        QCOMPARE(clgauge.errors().count("Cannot write /proc/read-only"), 1);
        QVERIFY(RunStore().load(folder.filePath("copy.json")).find("latency.map")->value());
        QCOMPARE(Invocation({"run", "--passes", "1", "--tests", "latency.map"}, environment).exitStatus(), 2);
    }
};

CLGAUGE_TEST(SurvivalTest)
#include "survivaltest.moc"
