#include "core/model/json/runjson.h"
#include "core/model/names.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>
#include <QTimeZone>

using namespace clgauge;
using namespace clgauge::test;

class FormatsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_header = "Platform: P\n Device: D\n Driver version : 1 (Win64)\n Compute units : 2\n";
    const QByteArray m_fp32 = m_header + "Single-precision compute (GFLOPS)\n float : 10.00\n";

private slots:
    void readsEachSample_data()
    {
        QTest::addColumn<QString>("identity");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("skipped");
        const QString format2 = "fp32.x1=4100.25 fp32.x2=error fp16.x1=unsupported transfer.map=zero-copy";
        QTest::newRow("clpeak-1.txt") << "Example GPU 9000 (rev: 2)|3452.0 (HSA1.1,LC)|clpeak 1.1.1 to 1.1.2"
                                      << "bandwidth.read.x16=288.1 fp32.x8=unsupported fp16.x4=unsupported "
                                         "fp64.x16=error int.i32.x8=1017.1 int.i32.x16=error int.i24.x1=3020.4 "
                                         "int.i24.x16=implausible transfer.read.async=12.4 transfer.map=zero-copy "
                                         "transfer.unmap=zero-copy transfer.write.mapped=9.6 latency.dispatch=7.25"
                                      << 1 << "";
        QTest::newRow("clpeak-2.0.txt") << "Example GPU 9000|26.1|clpeak 2.0.0 to 2.0.6"
                                        << "fp32.x1=4100.25 int.dot8=unsupported int.atomic.local=240.75 "
                                           "transfer.map=zero-copy latency.roundtrip=19.75"
                                        << 2 << "";
        QTest::newRow("clpeak-2.1.txt") << "Example GPU 9000|26.1 (beta)|clpeak 2.0.7 to 2.1.2"
                                        << format2 + " bandwidth.image=280.5 latency.dispatch=4.5" << 1 << "oneAPI";
        QTest::newRow("clpeak-1.xml") << "Example GPU 9000|1.2|clpeak 1.1.0 or older"
                                      << "fp32.x1=4100.25 fp32.x2=error int.i32.x1=1020.4 transfer.map=zero-copy "
                                         "latency.dispatch=7.25"
                                      << 3 << "";
        QTest::newRow("clpeak-2.xml") << "Example GPU 9000|26.1|clpeak 2.1.2" << format2 << 2 << "CUDA";
        QTest::newRow("clpeak-2.json") << "Example GPU 9000|26.1|clpeak 2.1.2" << format2 << 2 << "CUDA";
        QTest::newRow("clpeak-2.csv") << "Example GPU 9000|26.1|clpeak 2.0" << format2 << 2 << "CUDA";
        QTest::newRow("clpeak-2.0-vulkan.txt")
            << "Example GPU 9000|26.1.0|clpeak 2.0.0 to 2.0.6"
            << "fp32.x4=8190.25 fp16.x2=16100.75 matrix.fp16=65250 matrix.int8=unsupported bf16.x4=unsupported "
               "bandwidth.read.x1=error transfer.write.pinned=12.5 latency.dispatch=unsupported fp32.x8=absent"
            << 1 << "";
        QTest::newRow("clpeak-2.1-vulkan.txt")
            << "NVIDIA Example 9000|580.178.04|clpeak 2.0.7 to 2.1.2"
            << "bf16.x2=8100.25 matrix.fp8.e4m3=unsupported int.i32.x1=4100.25 matrix.int8=130500 "
               "transfer.read.pinned=13.25 latency.roundtrip=41.5"
            << 1 << "";
        const QString later = "fp32.x1=10600 fp32.x2=error fp64.x1=0.85 int.i32.x1=2150 bandwidth.read.x4=1020 "
                              "transfer.write.pinned=12.5 latency.dispatch=0.75 latency.roundtrip=1200";
        QTest::newRow("clpeak-3.txt") << "Example GPU 9000|26.1|clpeak 3.0 to 4.x" << later << 2 << "CPU";
        QTest::newRow("clpeak-3.json") << "Example GPU 9000|26.1|clpeak 3.0.2" << later << 3 << "CPU";
        QTest::newRow("clpeak-4.json") << "Example GPU 9000|26.1.0|clpeak 4.0.0"
                                       << "matrix.fp16=42400 matrix.int8=168000 transfer.write.pageable=6.25" << 1
                                       << "logged an error";
        QTest::newRow("vkpeak.txt")
            << "Example GPU 9000|26.1|vkpeak "
            << "fp32.x4=8190.25 matrix.fp16.half=unsupported matrix.fp16=absent int.i16.x1=4100.25 int.dot8=16300.5 "
               "matrix.fp8.e5m2.half=130500.75 transfer.read.mapped=13.25 bandwidth.copy=341"
            << 1 << "";
        QTest::newRow("viennacl.txt") << "Example GPU 9000||ViennaCL "
                                      << "blas.sdot=0.806 blas.sgemm.nn=1230 blas.sgemm.tt=850 "
                                         "blas.dcopy=build-failed blas.dgemm.tt=build-failed"
                                      << 1 << "";
        QTest::newRow("opencl-benchmark-1.txt")
            << "Example GPU 9000|26.1|OpenCL-Benchmark 1.2 to 1.5"
            << "fp64.x1=unsupported fp32.x1=4100 int.i8.x4=1021 int.dot8=absent bandwidth.read.x1=310.25 "
               "bandwidth.misaligned.read=implausible bandwidth.misaligned.write=implausible transfer.duplex=11.5"
            << 1 << "";
        QTest::newRow("opencl-benchmark-2.txt") << "Example GPU 9000|26.1|OpenCL-Benchmark 2.0"
                                                << "fp32.x1=4100 int.dot8=16384 transfer.read.pageable=12.2" << 1 << "";
    }

    void readsEachSample()
    {
        QFETCH(const QString, identity);
        QFETCH(const QString, rows);
        QFETCH(const int, count);
        QFETCH(const QString, skipped);
        const QByteArray text = sample(QTest::currentDataTag());
        const Imported imported = importBytes(text);
        const Run& run = imported.runs.first();
        QCOMPARE(imported.runs.size(), count);
        QCOMPARE(run.device.name + '|' + run.driver.version + '|' + run.tool.name + ' ' + run.tool.version, identity);
        for (const QString& row : rows.split(' '))
            QCOMPARE(row.section('=', 0, 0) + '=' + outcome(run, row.section('=', 0, 0)), row);
        QCOMPARE(imported.skipped.size(), skipped.isEmpty() ? 0 : 1);
        QVERIFY(imported.skipped.join(' ').contains(skipped));
        QCOMPARE(run.originalText, QString::fromUtf8(text));
        QCOMPARE(digest(importBytes("```json\n" + runToJson(run) + "```\n").runs), digest({run}));
    }

    void failuresAreResults_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("note");
        const auto value = [&](const char* printed, const char* status, const char* note) {
            QTest::newRow(QByteArray(printed).simplified() + " as value")
                << m_fp32 + " float2 : " + printed << "fp32.x2" << status << note;
        };
        value("Segmentation fault (core dumped)\n", "crashed", "Segmentation");
        value("amdgpu: the context is lost\n", "crashed", "context is lost");
        value("\nclFinish (-36)\n", "error", "-36");
        value("^C\n", "cancelled", "^C");
        value("\n", "cancelled", "cut off");
        value("41", "cancelled", "cut off");
        value("29\n", "cancelled", "cut off");
        value("2921.6\n```\n", "cancelled", "cut off");
        value("99999999.00\n", "implausible", "99999999.00");
        value("-nan\n", "implausible", "nan");
        value("64 warnings generated.\n12.50\n", "12.5", "");
        value("12,50\n", "12.5", "");
        value("4 012,50\n", "4012.5", "");
        value("1,012.50 <-- slow\n", "1012.5", "");
        QTest::newRow("negative") << m_header + "Kernel launch latency : -5.25 us\n"
                                  << "latency.dispatch"
                                  << "implausible"
                                  << "-5.25";
        QTest::newRow("fast map") << m_header + "Transfer bandwidth (GBPS)\nenqueueMapBuffer(for read) : 441.70\n"
                                  << "transfer.map"
                                  << "zero-copy"
                                  << "441.70";
        QTest::newRow("queue") << m_header + "clCreateCommandQueue (-35)\n"
                               << "fp32.x1"
                               << "error"
                               << "-35";
        QTest::newRow("build") << m_header + "Build Log: oops\nmore\n"
                               << "fp32.x1"
                               << "build-failed"
                               << "oops";
        QTest::newRow("bare inf") << sample("clpeak-2.json").replace("4100.25", "inf") << "fp32.x1"
                                  << "implausible"
                                  << "inf";
    }

    void failuresAreResults()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, id);
        QFETCH(const QString, status);
        QFETCH(const QString, note);
        const Run run = importBytes(text).runs.first();
        QCOMPARE(outcome(run, id), status);
        QVERIFY2(run.find(id)->note().english.contains(note), qPrintable(run.find(id)->note().english));
    }

    void proseIsNoRow()
    {
        for (const char* prose :
             {"I had hoped for float2 : 99.00\n", "float2 : 99.00 is what I expected\n", "float : 99.00\n",
              "and Kernel launch latency : 5.00 us was typical\n", "Device: my laptop\nPlatform: Linux\n",
              "It had sCOPY : 5 GB/s then\n", "It does FP32 compute 8.1 TFLOPs/s on paper\n"}) {
            QCOMPARE(digest(importBytes(m_fp32 + prose).runs), digest(importBytes(m_fp32).runs));
        }
    }

    void twoCardsOfOneNameAreTwoRuns()
    {
        const QList<Run> cards = importBytes(m_fp32 + m_fp32.mid(m_fp32.indexOf(" Device"))).runs;
        QCOMPARE(cards.at(1).device.ordinal, 1);
        QVERIFY(cards.at(0).id != cards.at(1).id);
        const QList<Run> repeats = importBytes(m_fp32 + m_fp32).runs;
        QCOMPARE(repeats.at(0).id, repeats.at(1).id);
        const QList<Run> merged = importBytes(sample("clpeak-2.xml")).runs;
        QCOMPARE(outcome(merged.at(1), "fp32.x1"), "3650.75");
        QCOMPARE(merged.at(1).device.ordinal, 1);
        QCOMPARE(outcome(importBytes(sample("clpeak-1.xml")).runs.at(1), "fp32.x1"), "build-failed");
    }

    void severalToolsComeInOrder()
    {
        QByteArray text;
        QList<Run> expected;
        for (const char* name : {"viennacl.txt", "clpeak-2.1.txt", "clpeak-2.json", "clpeak-1.txt", "clpeak-1.xml",
                                 "opencl-benchmark-2.txt", "clpeak-2.csv"}) {
            text += "\nAnd then, größer:\n" + sample(name);
            expected += importBytes(sample(name)).runs;
        }
        QCOMPARE(digest(importBytes(text).runs), digest(expected));
    }

    void aTestWithoutItsHeaderGetsNoDeviceOrDriver()
    {
        const QList<Run> runs = importBytes(m_fp32 + "After:\nSingle-precision compute (GFLOPS)\nfloat : 5.00\n").runs;
        QCOMPARE(runs.at(1).device.name, "");
        QCOMPARE(runs.at(1).driver.version, "");
        QCOMPARE(outcome(runs.at(1), "fp32.x1"), "5");
    }

    void refusalsGiveTheReason()
    {
        const QList<std::pair<QByteArray, QString>> cases{
            {" \n", "empty"},
            {"Dear all,", "clgauge reads"},
            {"Dear all, my float : 3.00", "float : 3.00"},
            {"clGetPlatformIDs (-1001)\nno platforms found\n", "no driver was installed"},
            {"Option 'x' registered more than once!\nAborted\n", "aborted while loading"},
            {"$ clpeak\nSegmentation fault\n", "crashed"},
            {m_header, "gives no result"},
            {"Backend: CUDA\n Device 0: D\n Single-precision compute (GFLOPS)\n float : 1.00\n", "CUDA"},
            {R"({"schema":"xpupeak/run","format_version":5})", "format 5"},
            {sample("clpeak-2.json").left(400), "JSON is damaged"},
            {runToJson(madeUpRun("1", {okResult("fp32.x1", {1})})).left(90), "run is damaged"},
        };
        for (const auto& [text, reason] : cases)
            QVERIFY2(refusal(text).contains(reason), qPrintable(reason + " / " + refusal(text)));
    }

    void laterJsonTellsDateTypeAndState()
    {
        const QList<Run> runs = importBytes(sample("clpeak-3.json")).runs;
        QCOMPARE(runs.at(0).created, QDateTime({2026, 9, 1}, {10, 30}, QTimeZone::utc()));
        QCOMPARE(runs.at(0).device.type, DeviceType::Gpu);
        QCOMPARE(runs.at(0).device.computeUnits, 20);
        QCOMPARE(runs.at(1).device.ordinal, 1);
        QCOMPARE(outcome(runs.at(1), "fp32.x4"), "9500");
        QCOMPARE(runs.at(2).driver.api, Api::Vulkan);
        QCOMPARE(importBytes(sample("clpeak-4.json")).runs.at(0).state, RunState::Cancelled);
    }

    void aDateThatCannotBeSavedCostsNoRun()
    {
        const QString json = QString(sample("clpeak-3.json"))
                                 .replace(QRegularExpression("2026-09-01T[^\"]*"), "0001-01-01T00:00:00+14:00");
        const Run run = importBytes(json.toUtf8()).runs.at(0);
        QCOMPARE(run.created.date().year(), 1);
        QCOMPARE(digest({runFromJson(runToJson(run))}), digest({run}));
    }

    void nvidiasVulkanDriverGetsTheNameThatPeopleKnow()
    {
        const auto nameFor = [](const char* printed) {
            return driverName(importBytes(sample("clpeak-2.1-vulkan.txt").replace("580.712.256", printed)).runs.at(0));
        };
        QCOMPARE(nameFor("580.712.256"), "NVIDIA 580.178.04 (Vulkan)");
        QCOMPARE(nameFor("550.480.0"), "NVIDIA 550.120 (Vulkan)");
        QCOMPARE(nameFor("570.86.16"), "NVIDIA 570.86.16 (Vulkan)");
        QCOMPARE(nameFor("25.1.4"), "25.1.4 (Vulkan)");
    }

    void aVulkanDriverHasOneNameFromBothTools_data()
    {
        QTest::addColumn<QByteArray>("device");
        QTest::addColumn<QByteArray>("byClpeak");
        QTest::addColumn<QByteArray>("byVkpeak");
        const auto row = [](const char* name, const QByteArray& device, const QByteArray& byClpeak,
                            const QByteArray& byVkpeak) { QTest::newRow(name) << device << byClpeak << byVkpeak; };
        row("Intel 101.8991", "Intel(R) Arc(TM) A380 Graphics", "0.406.799", "Intel Corporation / 101.8991");
        row("Intel 100.9466", "Intel(R) UHD Graphics 630", "0.402.1274", "0.402.1274");
        row("NVIDIA 550.54.15", "GRID T4-8C", "550.216.960", "NVIDIA / 550.54.15");
        row("NVIDIA 390.87", "GeForce GTX 760", "390.348.0", "390.87.0.0");
        row("Mesa RADV 25.1.4", "AMD Radeon RX 6800 (RADV NAVI21)", "25.1.4", "radv / Mesa 25.1.4");
        row("Mesa RADV 26.0.0-devel", "AMD Radeon Graphics (RADV GFX1200)", "25.99.99", "radv / Mesa 26.0.0-devel");
        row("Mesa NVK 25.2.0-devel", "NVIDIA GeForce RTX 4070 (NVK AD104)", "25.1.99", "NVK / Mesa 25.2.0-devel");
        row("Mesa ANV 25.1.4", "Intel(R) Graphics (BMG G21)", "25.1.4", "Intel open-source Mesa driver / Mesa 25.1.4");
        row("Mesa lavapipe 25.1.4", "llvmpipe (LLVM 20.1.2, 256 bits)", "25.1.4", "llvmpipe / Mesa 25.1.4");
        row("Mesa Turnip 25.1.4", "Turnip Adreno (TM) 740", "25.1.4", "turnip Mesa driver / Mesa 25.1.4");
        row("MoltenVK 1.4.1", "Apple M4", "0.2.2209", "MoltenVK / 1.4.1");
        row("0.406.799", "Example GPU 9000", "0.406.799", "0.406.799");
    }

    void aVulkanDriverHasOneNameFromBothTools()
    {
        QFETCH(const QByteArray, device);
        QFETCH(const QByteArray, byClpeak);
        QFETCH(const QByteArray, byVkpeak);
        const QList<Run> runs = importBytes("Backend: Vulkan\n Device 0: " + device + "\n Driver version : " + byClpeak
                                            + "\n Single-precision compute (GFLOPS)\n float : 1.00\n\ndevice = "
                                            + device + "\ndriver = " + byVkpeak + "\nfp32-scalar = 1.00 GFLOPS\n")
                                    .runs;
        QCOMPARE(driverName(runs.at(0)), QTest::currentDataTag() + QString(" (Vulkan)"));
        QCOMPARE(driverName(runs.at(1)), driverName(runs.at(0)));
        QVERIFY(runs.at(0).driver.isSameBuild(runs.at(1).driver));
        QVERIFY(runs.at(0).driver.setupKey() == runs.at(1).driver.setupKey());
    }

    void runsAndLogsShareAText()
    {
        Run own = madeUpRun("1", {okResult("fp32.x1", {1})});
        own.originalText = sample("clpeak-1.txt") + "**bold**";
        const QByteArray json = runToJson(own);
        const Imported imported = importBytes(m_fp32 + json + "and\n```\n" + json + "```\n" + sample("vkpeak.txt"));
        QCOMPARE(digest(imported.runs),
                 digest(importBytes(m_fp32).runs + QList{own, own} + importBytes(sample("vkpeak.txt")).runs));
        QCOMPARE(imported.runs.at(1).originalText, own.originalText);
        QCOMPARE(imported.skipped, QStringList());

        const Imported damaged = importBytes(json.chopped(400) + '\n' + m_fp32);
        QCOMPARE(digest(damaged.runs), digest(importBytes(m_fp32).runs));
        QVERIFY(damaged.skipped.join(' ').contains("run is damaged"));
    }

    void aCopyOfTheSavedRunsGivesOnlyRuns()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("code"));
        for (const QString& name :
             QStringList{"a.json", "a.json.journal", "a.lock", "code/log", "code/" + QString(64, u'e')})
            writeFile(folder.filePath(name), {});
        QCOMPARE(filesToImport(folder.path()), QStringList({folder.filePath("a.json"), folder.filePath("code/log")}));
    }

    void aNumberPicksARun()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("runs");
        writeFile(path, sample("clpeak-2.csv"));
        QCOMPARE(loadRuns(path).runs.size(), 2);
        QCOMPARE(digest(loadRuns(path + ":2").runs), digest(loadRuns(path).runs.mid(1)));
        QVERIFY_THROWS_EXCEPTION(Error, loadRuns(path + ":3"));
        QVERIFY_THROWS_EXCEPTION(Error, loadRuns(path + ":0"));
        writeFile(path + ":2", sample("viennacl.txt"));
        QCOMPARE(loadRuns(path + ":2").runs.first().tool.name, "ViennaCL");
    }
};

CLGAUGE_TEST(FormatsTest)
#include "formatstest.moc"
