#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"
#include "core/store/programlist.h"
#include "tests/faults/cpudrivers.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <csignal>

using namespace clgauge;
using namespace clgauge::test;

class ProgramTest : public QObject
{
    Q_OBJECT

    inline static const QString tenKernels = QStringLiteral(CLGAUGE_TESTS_DIR "/tenkernels");

    void add(const QStringList& arguments) const
    {
        Invocation clgauge(QStringList{"program", "add", "Mine"} + arguments, m_drivers.environment(), m_folder.path());
        QVERIFY2(clgauge.exitStatus() == 0, qPrintable(clgauge.errors()));
    }

    static Run measured(Api api, const QProcessEnvironment& environment, const QStringList& options = {})
    {
        Invocation(QStringList{"run", "--api", idOf(api), "--tests", "program.mine", "--passes", "1"} + options,
                   environment)
            .exitStatus();
        return savedRuns().value(savedRuns().size() - 1);
    }

    QString savedWith(Run& run, const QString& id, double seconds) const
    {
        run.passes = 7;
        for (TestResult& result : run.results) {
            result.readings.clear();
            for (int pass = 1; pass <= run.passes; ++pass)
                result.readings.append(Reading{.pass = pass, .samples = {result.id == id ? seconds : 1}});
        }
        QString path = m_folder.filePath(run.id.text + ".json");
        writeFile(path, runToJson(run));
        return path;
    }

    CpuDrivers m_drivers;
    QTemporaryDir m_folder;

private slots:
    void initTestCase() { CLGAUGE_NEED(CpuDrivers::apis(), "PoCL or lavapipe"); }

    void init()
    {
        clearSavedRuns();
        for (const UserProgram& added : ProgramList::load())
            ProgramList::remove(added.name);
    }

    void itsKernelsAreCountedAndTheSlowerOneIsReported()
    {
        for (const Api api : CpuDrivers::apis()) {
            add({"--figure", "Score: ([0-9]+)", "--same-output", "-", "--", tenKernels, idOf(api), "3", "fp32.x4",
                 "blas.saxpy"});
            // The user's own layer stays, and counts as the driver.
            const InjectedFault slower(Fault::ExtraWork, {.only = "axpy"});
            Run before = measured(api, m_drivers.environment());
            Run after = measured(api, m_drivers.under(slower));
            QVERIFY(slower.fired());
            QCOMPARE(after.find("program.mine.figure.own")->value(), 300);
            QCOMPARE(after.find("program.mine.figure.own")->unit.symbol, "points");
            QCOMPARE(after.results.first().program.value().outputs, before.results.first().program.value().outputs);
            const QString id = after.testIds().filter("axpy").value(0);
            QCOMPARE(after.find(id)->kernel.value().launches, 3);

            // With made-up times, so that the verdict does not depend on this machine.
            const QString first = savedWith(before, id, 1);
            const QString second = savedWith(after, id, 2);
            QVERIFY(Invocation({"compare", first, second}).output().contains("100% of the loss"));
            const auto filesWith = [&](const QStringList& options) {
                const QString folder =
                    Invocation(QStringList{"bug-report", second, "--before", first, "--output", m_folder.path()}
                               + options)
                        .output()
                        .trimmed();
                return QDir(folder).entryList({"kernel.cl", "kernel.spv", "launch.txt"});
            };
            QCOMPARE(filesWith({}).size(), 0);
            QCOMPARE(filesWith({"--program-code"}).size(), 2);
        }
    }

    void reusedAndSecondaryCommandsOfSeveralThreadsAreCountedAndValid()
    {
        CLGAUGE_NEED(systemLavapipe(), "lavapipe");
        // The validation layer prints its findings, so a clean start prints what an untraced one does.
        add({"--", "sh", "-c", R"("$0" tangled >> "$1" 2>&1)", tenKernels, m_folder.filePath("validation")});
        QProcessEnvironment validated = m_drivers.environment();
        validated.insert("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
        const Run run = measured(Api::Vulkan, validated);
        QCOMPARE(run.results.last().kernel.value_or(KernelRecord{}).launches, 1206);
        const QByteArray printed = readFile(m_folder.filePath("validation"));
        QVERIFY2(!printed.contains("Validation"), printed.left(2000));
    }

    void eachEndingIsAStatus_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<Status>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("crash") << "echo s3cret; kill -SEGV $$" << Status::Crashed << "SIGSEGV";
        QTest::newRow("failure") << "yes | head -c 30000000; echo s3cret; exit 3" << Status::Error << "status 3";
        QTest::newRow("hang") << "echo s3cret; sleep 100" << Status::TimedOut << "after 3 s";
        QTest::newRow("no driver") << "echo s3cret" << Status::Unsupported << "did not use";
        QTest::newRow("fallback") << QString(R"(echo s3cret; "%1" opencl 0)").arg(tenKernels) << Status::Error
                                  << "fallen back";
    }

    void eachEndingIsAStatus()
    {
        CLGAUGE_NEED_POCL();
        QFETCH(const QString, script);
        QFETCH(const Status, status);
        QFETCH(const QString, words);
        add({"--", "sh", "-c", script});
        const Run run = measured(Api::OpenCl, m_drivers.environment(), {"--timeout", "3"});
        QCOMPARE(run.results.size(), 1);
        QCOMPARE(run.results.first().status(), status);
        QVERIFY2(run.results.first().note().english.contains(words), qPrintable(run.results.first().note().english));
        QVERIFY(run.results.first().readings.first().log.contains("s3cret") && runToJson(run).size() < 100'000);
        QVERIFY(!runToJson(anonymized(run)).contains("s3cret"));
    }

    void inventedTimesGiveNoKernels()
    {
        CLGAUGE_NEED_POCL();
        add({"--", tenKernels, "opencl", "3", "fp32.x4"});
        const InjectedFault invented(Fault::ConstantTimes);
        const Run run = measured(Api::OpenCl, m_drivers.under(invented));
        QVERIFY(invented.fired() && run.results.size() == 1 && run.results.first().value());
        QVERIFY(run.results.first().program.value().remark.english.contains("no true times"));
    }

    void otherOutputIsBrokenUnlessTheProgramChanged()
    {
        CLGAUGE_NEED_POCL();
        const QString script = m_folder.filePath("script");
        const auto saveScript = [&](const QByteArray& more) {
            writeFile(script,
                      "#!/bin/sh\n'" + tenKernels.toUtf8() + "' opencl 1 fp32.x4\necho $ANSWER > answer\n" + more);
            QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner | QFile::WriteOwner);
        };
        const auto answering = [&](const QString& answer) {
            QProcessEnvironment environment = m_drivers.environment();
            environment.insert("ANSWER", answer);
            return measured(Api::OpenCl, environment);
        };
        saveScript({});
        add({"--same-output", "answer", "--", script});
        const Run before = answering("42");
        QVERIFY(!compare({before, answering("42")}, {}).hasSlowerOrBroken());
        QCOMPARE(compare({before, answering("41")}, {}).tests.first()->worstVerdict(), Verdict::Broken);
        saveScript("# Version 2.\n");
        const Comparison changed = compare({before, answering("41")}, {});
        QVERIFY(!changed.hasSlowerOrBroken() && changed.causes().value(0).startsWith("mine itself has changed"));
    }

    void aRunFileStartsNoCommand()
    {
        CLGAUGE_NEED_POCL();
        add({"--", "touch", "started"});
        measured(Api::OpenCl, m_drivers.environment(), {"--output", m_folder.filePath("run.json")});
        QVERIFY(QFile::remove(m_folder.filePath("started")));
        QVERIFY(!readFile(m_folder.filePath("run.json")).contains("touch"));
        QCOMPARE(Invocation({"program", "remove", "mine"}).exitStatus(), 0);
        Invocation like({"run", "--like", m_folder.filePath("run.json")}, m_drivers.environment(), m_folder.path());
        QVERIFY2(like.exitStatus() == 2 && like.errors().contains("not been added on this computer: mine"),
                 qPrintable(like.errors()));
        QVERIFY(!QFile::exists(m_folder.filePath("started")));
    }

    void stoppingOrDyingEndsAllItsChildren()
    {
        CLGAUGE_NEED_POCL();
        add({"--", "sh", "-c", "setsid sh -c 'echo $$ > pid; exec sleep 100' & sleep 100"});
        for (const int signal : {SIGINT, SIGKILL}) {
            QFile::remove(m_folder.filePath("pid"));
            const Invocation clgauge({"run", "--tests", "program"}, m_drivers.environment());
            QTRY_VERIFY_WITH_TIMEOUT(readAttribute(m_folder.filePath("pid")).toInt() > 0, 30'000);
            const pid_t stray = readAttribute(m_folder.filePath("pid")).toInt();
            QVERIFY(isAlive(stray));
            kill(clgauge.pid(), signal);
            QTRY_VERIFY(!isAlive(stray));
        }
    }
};

CLGAUGE_TEST(ProgramTest)

#include "programtest.moc"
