#include "core/analysis/cardmatch.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// Texts in which a figure could end up under the wrong driver, device or test, or be lost without a word.
class MixUpsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_header = "Platform: P\n Device: D\n  Driver version  : 1 (Linux x64)\n  Compute units   : 2\n";
    const QByteArray m_read = "  Global memory bandwidth (GBPS)\n    float   : 1.00\n";
    const QByteArray m_fp32 = "  Single-precision compute (GFLOPS)\n    float   : 2.00\n";
    const QByteArray m_fp64 = "  Double-precision compute (GFLOPS)\n    double  : 3.00\n";
    const QByteArray m_latency = "  Kernel launch latency : 4.00 us\n";

    // "D 1: 1 2 / 3" is two runs, the second without device or driver.
    static QString outline(const QList<Run>& runs)
    {
        QStringList parts;
        for (const Run& run : runs) {
            QStringList words{run.driver.api == Api::Vulkan ? "Vulkan" : "", run.device.name,
                              run.driver.version.isEmpty() ? "" : run.driver.version + ':'};
            for (const TestResult& result : run.results)
                words << outcome(run, result.id);
            parts << words.join(' ').simplified();
        }
        return parts.join(" / ");
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("runs"); // Empty for a refusal.
        QTest::addColumn<QString>("told");
    }

    static void add(const char* name, const QByteArray& text, const char* runs, const char* told = "")
    {
        QTest::newRow(name) << text << runs << told;
    }

    static void check()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, runs);
        QFETCH(const QString, told);
        const QString reason = refusal(text);
        const Imported imported = reason.isEmpty() ? importBytes(text) : Imported{{}, {reason}};
        const QString messages = imported.skipped.join(' ');
        QCOMPARE(outline(imported.runs), runs);
        QVERIFY2(told.isEmpty() ? messages.isEmpty() : messages.contains(told), qPrintable(messages));
        QVERIFY2(!runs.isEmpty() || !messages.contains("names the device"), qPrintable(messages));
    }

private slots:
    void diffs_data()
    {
        addColumns();
        const QByteArray marked = " Device: D\n-  Driver version : 1\n+  Driver version : 2\n" + m_fp32
                                  + "-    float2 : 5.00\n+    float2 : 6.00\n";
        const char* both = "D 1: 2 5 / D 2: 2 6";
        add("unified", "--- a\n+++ b\n@@ -1,5 +1,5 @@\n" + marked, both);
        add("marks alone", "See:\n```diff\n" + marked + "```\n", both);
        add("quoted", "> " + QByteArray(marked).replace("\n", "\n> "), both);
        add("after a log", m_header + m_read + "$ diff -u a b\n" + marked, "D 1: 1 / D 1: 2 5 / D 2: 2 6");
        add("hunk without its heading",
            "@@ -1,5 +1,5 @@\n" + marked + "@@ -20 +20 @@\n-    float8 : 7.00\n+    float8 : 8.00\n", both,
            "float8 : 7.00");
        add("vkpeak", "device = D\n-driver = 1\n+driver = 2\n-fp32-vec4 = 5.00 GFLOPS\n+fp32-vec4 = 6.00 GFLOPS\n",
            "Vulkan D 1: 5 / Vulkan D 2: 6");
        add("list", m_header + "- Single-precision compute (GFLOPS)\n  - float : 2.00\n  - float2 : 5.00\n",
            "D 1: 2 5");
        const QByteArray panes = "Device: D\t\t\t\t\tDevice: D\n"
                                 "  Driver version : 1\t\t\t      |\t  Driver version : 2\n"
                                 "  Integer compute (GIOPS)\t\t\t  Integer compute (GIOPS)\n"
                                 "    int  : 5.00\t\t\t\t      |\t    int  : 6.00\n"
                                 "    int2 : 7.00\t\t\t\t      <\n"
                                 "\t\t\t\t\t      >\t    int4 : 8.00\n";
        add("side by side", panes, "D 1: 5 7 / D 2: 6 8");
        add("three panes",
            "Driver version : 1             Driver version : 2             Driver version : 3\n"
            "Integer compute (GIOPS)        Integer compute (GIOPS)        Integer compute (GIOPS)\n"
            "int : 5.00                     int : 6.00                     int : 7.00\n",
            "1: 5 / 2: 6 / 3: 7");
        add("panes out of line", QString(panes).replace(QRegularExpression("[ \t]+"), " ").toUtf8(), "", "diff");
        add("plain",
            "3c3\n<   Driver version : 1.1\n---\n>   Driver version : 1.2\n9c9\n< half : 5.00\n---\n> half : 6.00\n",
            "", "diff");
        add("context", "*** 1,3 ****\n" + m_header + m_fp32 + "!   float2 : 5.00\n", "", "diff");
        add("words", m_header + m_fp32 + "    float2 : [-5.00-]{+6.00+}\n", "", "diff");
        add("two figures", m_header + m_fp32 + "    float2 : 5.00 -> 6.00\n", "D 1: 2", "5.00 -> 6.00");
    }
    void diffs() { check(); }

    void gapsInDiffs_data()
    {
        addColumns();
        const QByteArray first = "@@ -1,5 +1,5 @@\n Device: D\n-  Driver version : 1\n+  Driver version : 2\n" + m_fp32;
        const QByteArray gap = "@@ -40,3 +40,3 @@\n";
        const QByteArray fp64 = "  Double-precision compute (GFLOPS)\n-    double : 5.00\n+    double : 6.00\n";
        add("clpeak", first + gap + fp64, "D 1: 2 / D 2: 2 / 5 / 6", "gap");
        add("two gaps", first + gap + fp64 + gap + "-enqueueReadBuffer : 7.00\n+enqueueReadBuffer : 8.00\n",
            "D 1: 2 / D 2: 2 / 5 / 7 / 6 / 8", "gap");
        add("a device after the gap", first + gap + " Device: E\n Driver version : 3\n" + fp64,
            "D 1: 2 / E 3: 5 / D 2: 2 / E 3: 6", "gap");
        add("first hunk's head cut off",
            first.mid(first.indexOf(" Device")) + "- float2 : 3.00\n+ float2 : 4.00\n" + gap + fp64,
            "D 1: 2 3 / D 2: 2 4 / 5 / 6", "gap");
        add("vkpeak",
            "@@ -1,2 +1,2 @@\n device = D\n-fp32-vec4 = 1.00 GFLOPS\n+fp32-vec4 = 2.00 GFLOPS\n" + gap
                + "-fp64-vec4 = 5.00 GFLOPS\n+fp64-vec4 = 6.00 GFLOPS\n",
            "Vulkan D 1 / Vulkan D 2 / Vulkan 5 / Vulkan 6", "gap");
        add("OpenCL-Benchmark",
            "@@ -1,2 +1,2 @@\n | Device Name | D |\n-| FP64 compute 1.000 TFLOPs/s |\n+| FP64 compute 2.000 TFLOPs/s "
            "|\n"
                + gap + "-| INT32 compute 5.000 TIOPs/s |\n+| INT32 compute 6.000 TIOPs/s |\n",
            "D 1000 / D 2000 / 5000 / 6000", "gap");
        add("a hunk that ends in another back end",
            "@@ -9,9 +9,9 @@\n" + fp64 + " Backend: Vulkan\n  Device 0: D\n  Driver version : 1\n" + m_fp32,
            "5 / Vulkan D 1: 2 / 6 / Vulkan D 1: 2");
    }
    void gapsInDiffs() { check(); }

    void aGapHidesThePlatformButNotTheCardsBeforeIt()
    {
        const QByteArray hunk = "  Device: D\n  Driver version : 1\n" + m_fp32 + "-  float2 : 5.00\n+  float2 : 6.00\n";
        QStringList cards;
        for (const Run& run : importBytes("@@ -1,6 +1,6 @@\n Platform: P\n" + hunk + "@@ -40,5 +40,5 @@\n" + hunk).runs)
            cards << run.device.platform + QString::number(run.device.ordinal);
        QCOMPARE(cards, (QStringList{"P0", "1", "P0", "1"}));
    }

    void wordDiffs_data()
    {
        addColumns();
        const QByteArray hunk = "@@ -1,9 +1,9 @@\n";
        const QByteArray device = "Device: D\n Driver version : ";
        add("colours", device + "\x1b[31m580.1\x1b[m\x1b[32m581.1\x1b[m\n" + m_fp32, "", "diff");
        add("colours lost", hunk + device + "580.1581.1\n" + m_fp32, "", "diff");
        add("head lost too", device + "580.1581.1\n" + m_fp32 + " float2 : 5.006.00\n", "", "diff");
        add("letters", device + "[-r32p1-]{+r38p1+}\n" + m_fp32, "", "diff");
        add("ViennaCL's rules", hunk + "Benchmark : BLAS\n----------------\nsCOPY : 150160 GB/s\n", "", "diff");
        add("a log after it", hunk + device + "580.1581.1\n$ clpeak\n" + m_header + m_read, "D 1: 1", "diff");
        add("lines in colour",
            hunk + " Device: D\n" + m_fp32
                + "\x1b[31m- float2 : 5.00\x1b[m\n\x1b[32m+\x1b[m\x1b[32m float2 : 6.00\x1b[m\n",
            "D 2 5 / D 2 6");
    }
    void wordDiffs() { check(); }

    void aLineIsReportedOnce_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<int>("count");
        const auto cells = [](int count) {
            QByteArray line = "| A board of mine ";
            for (int cell = 0; cell < count; ++cell)
                line += "| " + QByteArray::number(cell + 1.25).leftJustified(14);
            return line + "|\n";
        };
        QTest::newRow("wide rows") << cells(8) + cells(9) << 2;
        QTest::newRow("wider than a quote") << cells(50) << 1;
        QTest::newRow("known label") << "| float2 " + cells(9) << 1;
        QTest::newRow("failures") << "Segmentation fault" + QByteArray(90, '.') + "(core dumped) after: 5.00 s\n" << 1;
        // A log that was joined into one line has rows far apart.
        QTest::newRow("joined") << "novel : 5.00" + QByteArray(" and so on").repeated(200) + " newer : 6.00\n" << 2;
    }

    void aLineIsReportedOnce()
    {
        QFETCH(const QByteArray, lines);
        const QStringList messages = importBytes(m_header + m_latency + '\n' + lines).skipped;
        QTEST(static_cast<int>(messages.size()), "count");
    }

    void headsOfTables_data()
    {
        addColumns();
        const QByteArray log = "\n$ ./bench\n" + m_header + m_read;
        add("clpeak's words", "| Device | FP64<br>double | FP32 |\n|---|---|---|\n| E | yes | yes |\n" + log, "D 1: 1");
        add("two columns", "| Device | Owner |\n|:--|--:|\n| E | me |\n\n" + m_fp32, "2");
        add("no outer bars", "Platform | Device | half | Year\n---|---|---|---\nP | E | no | 2019\n" + log, "D 1: 1");
        add("OpenCL-Benchmark's", "| Device Name | Price | Year |\n|---|---|---|\n| E | 300 | 2019 |\n" + log,
            "D 1: 1");
        add("drawn", "+---+---+---+\n| Device Name | Price | Year |\n+---+---+---+\n" + log, "D 1: 1");
        add("vkpeak's", "| device | price | year |\n|---|---|---|\n\nfp32-vec4 = 5.00 GFLOPS\n", "Vulkan 5");
    }
    void headsOfTables() { check(); }

    void pastes_data()
    {
        addColumns();
        add("fences", "```\n" + m_header + m_read + "```\n```\n" + m_fp32 + "```\n", "D 1: 1 / 2");
        add("caption", m_header + m_read + "Raised clocks:\n" + m_fp32, "D 1: 1 / 2");
        add("sentence", m_header + m_read + "\nAfter the update I get this.\n" + m_fp32, "D 1: 1 / 2");
        add("prompt", m_header + m_read + "me@box:~$ clpeak --compute-sp\n" + m_fp32, "D 1: 1 / 2");
        add("reply", "> " + QByteArray(m_header + m_read).replace("\n", "\n> ") + "\n\nmine is faster\n\n" + m_fp32,
            "D 1: 1 / 2");
        add("out of order", m_header + m_fp64 + "and on the other box\n" + m_fp32, "D 1: 3 / 2");
        add("no sign but a repeat", m_header + m_fp32 + m_fp64 + m_read + m_fp32, "D 1: 2 3 / 1 2");
        add("after the latency", m_fp32 + m_latency + m_read, "2 4 / 1");
        add("driver alone", m_header + m_read + "  Driver version : 2\n" + m_fp32, "D 1: 1 / 2: 2");
        add("header in its own fence", "```\n" + m_header + "```\nResults:\n```\n" + m_fp32 + "```\n", "D 1: 2");
        add("other back end", m_header + m_read + "Backend: CUDA\n" + m_fp32, "D 1: 1", "CUDA");
        add("digest", m_header + m_read + "**Vulkan**\n" + m_fp32 + "Metal\n" + m_fp64, "D 1: 1 / Vulkan 2", "Metal");
        const QByteArray second = "Backend: OpenCL\n Device 0: D\n Driver version : 1\n" + m_fp32;
        add("digest in a sentence", second + "and with CUDA\n" + m_read, "D 1: 2", "CUDA");
        add("digest by rows", second + " CUDA   float2 : 5.00\n Metal  float4 : 6.00\n", "D 1: 2", "5.00");
        add("a driver named ROCm", m_header + m_read + "With ROCm 6:\n" + m_fp32, "D 1: 1 / 2");
        add("captions without headers", "Run 1\n" + m_read + "Run 2\n" + m_fp32, "1 / 2");
        add("a remark on one log", m_header + m_read + "that looks low\n" + m_fp32, "D 1: 1 2");
        add("Vulkan's heading", m_header + m_read + "  Integer compute int32 (GOPS)\n int : 5.00\n",
            "D 1: 1 / Vulkan 5");
        add("Vulkan's property", "Device 0: D\n Driver version : 1\n API version : 1.4.0\n" + m_fp32, "Vulkan D 1: 2");
        add("CUDA's property", "Device 0: D\n Driver version   : 1\n Toolkit          : 13\n" + m_fp32, "", "CUDA");
    }
    void pastes() { check(); }

    void losses_data()
    {
        addColumns();
        add("transfers", m_header + m_fp32 + "[...]\n enqueueReadBuffer : 5.00\n", "D 1: 2 5");
        add("transfers alone", "enqueueWriteBuffer : 5.00\nenqueueReadBuffer : 6.00\n", "5 6");
        add("heading lost", m_header + m_read + "    float   : 5.00\n    float2  : 6.00\n", "D 1: 1", "float2 : 6.00");
        add("lines lost", m_header + m_read + "[...]\n    float8  : 5.00\n", "D 1: 1", "float8 : 5.00");
        add("unknown test", m_header + m_read + "  Novel compute (GFLOPS)\n    float2 : 5.00\n", "D 1: 1", "5.00");
        add("unknown row", m_header + m_read + "    float32 : 5.00\n", "D 1: 1", "float32 : 5.00");
        add("cut figure", m_header + m_read + "    float2  : 29\n", "D 1: 1 cancelled", "float2 : 29");
        add("cut unit", m_header + "  Integer compute\n int : 2.15 TOPS\n int2 : 2.14\n", "D 1: 2150 cancelled",
            "2.14");
        add("crash at the end", m_header + m_latency + "Segmentation fault\n", "D 1: 4", "Segmentation fault");
        add("error between tests", m_header + m_read + "clCreateBuffer (-61)\n" + m_fp32, "D 1: 1 2", "(-61)");
        add("second platform", m_header + m_read + "Platform: Q\nclCreateContextFromType (-1)\n", "D 1: 1",
            "\"Q\" failed: \"clCreateContextFromType (-1)");
        add("second device", m_header + m_read + " Device: E\nclCreateCommandQueue (-6)\n",
            "D 1: 1 / E error error error error error error error error error error");
        add("crash in prose", "Device: my laptop\nIt gives a Segmentation fault.\n" + m_header + m_read, "D 1: 1",
            "Segmentation");
        add("vkpeak's crash", "fp32-vec4 = 5.00 GFLOPS\nvkQueueSubmit failed -4\n", "Vulkan 5", "vkQueueSubmit");
    }
    void losses() { check(); }

    void markup_data()
    {
        addColumns();
        for (const QByteArray row : {"float2 : **5.00**", "**float2 : 5.00**", "__float2__ : *5.00*", "float2 : `5.00`",
                                     "float2 : [b][color=red]5.00[/color][/b]", "float2 : <b>5.00</b>",
                                     "| float2 | **5.00** |", "| float2 | 5.00 | GB/s |", "float2\t5.00"})
            add(row, m_header + m_read + row + '\n', "D 1: 1 5");
        add("table",
            "| Device | D |\n|---|---|\n| Driver version | 1 |\n| Integer compute (GIOPS) | |\n| int | 5.00 |\n"
            "| Kernel launch latency | 4.00 us |\n",
            "D 1: 5 4");
        add("two columns",
            "| Integer compute (GIOPS) | old | new |\n|---|---|---|\n| int | 5.00 | 6.00 |\n| int2 | 7.00 | |\n", "",
            "table");
        add("table of another test", m_header + m_read + "| Novel | |\n| float2 | 5.00 |\n", "D 1: 1", "table");
        add("table of one's own", "| Test | 535 |\n|---|---|\n| fp32 | 1234 |\n", "", "table");
        add("transposed", "Integer compute (GIOPS)\n| int | int2 |\n|---|---|\n| 5.00 | 6.00 |\n", "", "table");
    }
    void markup() { check(); }

    void otherTools_data()
    {
        addColumns();
        const QByteArray mixbench = "Platform:  P\nDevice:  M\nDriver version:  9\nAddress bits:  64\n";
        const QByteArray zePeak = "Global memory bandwidth (GBPS)\nfloat : 211.125 GBPS\nfloat2 : 1218.25 GBPS\n";
        add("mixbench", "mixbench-ocl (v0.04)\n" + mixbench, "", "mixbench");
        add("mixbench without its banner", mixbench, "", "mixbench");
        add("ze_peak", "Device : \n * name : Z\n" + zePeak, "", "ze_peak");
        add("ze_peak's rows", zePeak, "", "ze_peak");
        add("ze_peak's latency", "Kernel launch latency : 7.25 (uS)\n", "", "ze_peak");
        add("beside clpeak", mixbench + m_header + m_read + zePeak + m_header + m_fp32, "D 1: 1 / D 1: 2", "ze_peak");
    }
    void otherTools() { check(); }

    void aBackendLineDatesTheLog()
    {
        QCOMPARE(importBytes("Backend: OpenCL\n" + m_fp32).runs.at(0).tool.version, "2.0.7 to 2.1.2");
    }

    void namesakesArePairedByTheirUnits()
    {
        const auto card = [&](const char* units) {
            return " Device: D\n  Driver version : 1\n  Compute units : " + QByteArray(units) + '\n' + m_fp32;
        };
        const QList<Run> before = importBytes("Platform: P\n" + card("48") + card("36") + card("48")).runs;
        const QList<Run> after = importBytes("Platform: P\n" + card("36") + card("48") + card("48")).runs;
        for (const auto& [earlier, later] : {std::pair{0, 1}, {1, 0}, {2, 2}}) {
            for (int other = 0; other < after.size(); ++other)
                QCOMPARE(isSameCard(before.at(earlier), after.at(other)), other == later);
        }
    }
};

CLGAUGE_TEST(MixUpsTest)
#include "mixupstest.moc"
