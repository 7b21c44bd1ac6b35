#include "core/report/privacy.h"
#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"
#include "core/report/buildreport.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QJsonArray>

using namespace clgauge;

class PrivacyTest : public QObject
{
    Q_OBJECT

    static Identity alice() { return {{"alice"}, {"wonderland.example.org", "wonderland"}, {"/srv/people/alice"}}; }

    static QString sharedText(const QString& text, const Identity& sharer)
    {
        return Privacy({}, sharer).sharedText(text);
    }

private slots:
    void removes_data();
    void removes()
    {
        QFETCH(const QString, text);
        QTEST(sharedText(text, alice()), "expected");
    }

    void leavesOrdinaryWords()
    {
        const Identity identity{{"root"}, {"gpu"}, {"/root"}};
        const QString prose = "The GPU's square root: gpu kernels, /usr/root/x, memcpy@plt, puts@GLIBC_2.2.5, "
                              "V@0502.0, CPU @ 3.2GHz, serial execution";
        QCOMPARE(sharedText(prose, identity), prose);
        QCOMPARE(sharedText("root@gpu:/root/x# run as user root on host gpu in /tmp/runtime-root", identity),
                 "user@host:~/x# run as user user on host host in /tmp/runtime-user");

        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {1})});
        run.device.name = "NVIDIA H100 GPU";
        QCOMPARE(runToJson(anonymized(run, {{"fp32", "nvidia"}, {"gpu", "h100"}})), runToJson(run));
    }

    void anOrdinaryNameGoesFromAnyPartOfATemporaryPath()
    {
        Run run = test::madeUpRun("1", {});
        run.system.environment = {{"OPENCL_LAYERS", "/tmp/layers/max/max_2/libmaximum.so:/var/tmp/max1/a.so:/opt/max"}};
        QCOMPARE(anonymized(run, {{"max"}}).system.environment.first(),
                 "/tmp/layers/user/user_2/libmaximum.so:/var/tmp/user1/a.so:/opt/max");
    }

    void leavesFactsThatAHostIsNamedFor()
    {
        Run run = test::madeUpRun("1", {});
        run.system = {.kernel = "6.12.1-2-cachyos", .distribution = "Newdistro 3", .cpu = "AMD Ryzen 9 5950X 16-Core"};
        run.label = "on bazzite";
        const Identity identity{{"ryzen", "5950x"}, {"cachyos", "bazzite", "newdistro"}};
        QCOMPARE(runToJson(anonymized(run, identity)), runToJson(run));
        QCOMPARE(sharedText(QString("ryzen@cachyos:~$"), identity), "user@host:~$");
    }

    void coversEveryPartOfARun()
    {
        const QString leak = "alice wonderland /srv/people/alice 0a1b2c3d00001111222233334444abcd bob 1652620012345";
        const QJsonObject unknown{{leak, QJsonArray{QJsonObject{{"deep", leak}}}}, {"boardSerial", "1652620012345"}};
        TestResult result = test::okResult("fp32.x1", {1});
        result.readings << Reading{.status = Status::Crashed, .note = SavedText(leak), .log = leak, .unknown = unknown};
        result.readings.last().attempt = Attempt{.options = leak};
        result.tuning = Tuning{.shape = SavedText(leak), .trials = {{SavedText(leak)}}};
        Run run = test::madeUpRun(leak, {result});
        run.note = {Phrase::FullStop, SavedText(Phrase::InKernel, leak)};
        run.label = run.device.name = run.chosenCard.text = run.driver.library = run.system.kernel = leak;
        run.device.uuid = "0a1b2c3d-0000-1111-2222-33334444abcd";
        run.driver.environment = run.system.environment = {{"POCL_CACHE_DIR", leak}};
        run.capabilities.rows = {{"Device", "LUID", "CL_DEVICE_LUID_KHR", "6d69-637300000000"}, {"", "", "", leak}};
        run.unknown = run.system.board.unknown = unknown;
        run.sensors = {{.unknown = unknown}};
        run.originalText = "bob@builder:~$ clpeak";

        const QByteArray json = runToJson(anonymized(run, alice()));
        for (const char* secret : {"alice", "wonderland", "people", "0a1b2c3d", "bob", "builder", "16526", "6d69"})
            QVERIFY2(!json.contains(secret), secret);
        const Run shared = runFromJson(json);
        QCOMPARE(shared.id, run.id);
        QCOMPARE(shared.originalText, QString());
        QCOMPARE(shared.results.first().passMedians(), QList{1.0});
    }

    void whatOneRunGivesAwayGoesFromAll()
    {
        QList<Run> runs{test::madeUpRun("1", {}), test::madeUpRun("2", {})};
        runs[0].label = "built by zoltan";
        runs[1].driver.library = "/home/zoltan/libOpenCL.so";
        QCOMPARE(anonymized(runs, alice()).first().label, "built by user");
    }

    void aHistoryShowsNoPartOfAUuid()
    {
        QList<RunSummary> runs;
        for (const char* value : {"0", "GPU-0a1b2c3d-0000-1111-2222-33334444abcd"}) {
            runs << RunSummary::of(test::madeUpRun("1", {test::okResult("fp32.x1", {1})}), {});
            runs.last().driver.environment = {{"CUDA_VISIBLE_DEVICES", value}};
        }
        const Report report = buildHistoryReport(runs, "fp32.x1", {}, Audience::Public);
        QCOMPARE(report.as<HistoryBody>()->drivers.last().name, "1 (CUDA_VISIBLE_DEVICES=(removed))");
    }

    void findsNamesAmongAnyText()
    {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 60; ++trial) {
            Run run = test::randomRun(random);
            run.label += " alice " + test::awkwardText(random) + " /home/carol/" + QChar(0xd800);
            const Run shared = anonymized(run, alice());
            QVERIFY2(!shared.label.contains("alice") && !shared.label.contains("carol"), qPrintable(shared.label));
            QCOMPARE(anonymized(shared, alice()).label, shared.label);
        }
    }
};

void PrivacyTest::removes_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* text, const char* expected) { QTest::newRow(text) << text << expected; };
    row("Alice built alice_kernels without malice", "user built user_kernels without malice");
    row("on wonderland.example.org and wonderland", "on host and host");
    row("-I/srv/people/alice/include", "-I~/include");
    row("error in /home/bob/.cache/pocl/a.cl:3, from bob", "error in ~/.cache/pocl/a.cl:3, from user");
    row("/Users/carol/x /mnt/c/Users/dave/y", "~/x ~/y");
    row("PS C:\\Users\\Erin Example\\Desktop> clpeak", "PS ~\\Desktop> clpeak");
    row("C:\\Users\\frank>clpeak.exe", "~>clpeak.exe");
    row("[grace@rig7 build]$ ssh rig7", "[user@host build]$ ssh host");
    row("From: heidi.h@example.org", "From: user@host");
    row("Linux rig8 6.1.0-13-amd64 #1 SMP", "Linux host 6.1.0-13-amd64 #1 SMP");
    row("CUDA_VISIBLE_DEVICES=GPU-0a1b2c3d-0000-1111-2222-33334444abcd", "CUDA_VISIBLE_DEVICES=(removed)");
    row("Serial Number    : 1652620012345", "Serial Number    : (removed)");
    row("Uuid: GPU-7eff74a097c7d8e1", "Uuid: (removed)");
    row("/nfs/u/jdoe/lib /lustre/scratch/kim/x by jdoe and kim",
        "/nfs/u/user/lib /lustre/scratch/user/x by user and user");
    row("/gpfs/fs1/lee/.cache/pocl/a.cl, /gpfs/fs1/lee/b", "~/.cache/pocl/a.cl, ~/b");
    row("/scratch/mesa-main/lib is mesa-main", "/scratch/mesa-main/lib is mesa-main");
    row("[cn17:40213] Signal 11 at cn17.hpc.example.edu", "[host:40213] Signal 11 at host");
    row("srun: error: cn18: task 0: cn18 failed", "srun: error: host: task 0: host failed");
    row("\x1b[1malice\x1b[0m %2Falice", "user %2Fuser");
    row("X_TOKEN=abc Y_PASSWORD='a b' sort_key = 0", "X_TOKEN=(removed) Y_PASSWORD=(removed) sort_key = 0");
    row("https://judy:p%40ss!@proxy:80 Bearer abcdef", "https://user@host:80 Bearer (removed)");
    row("USER=ivan HOSTNAME=rig9", "USER=user HOSTNAME=host");
}

CLGAUGE_TEST(PrivacyTest)
#include "privacytest.moc"
