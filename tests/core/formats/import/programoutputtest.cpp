#include "core/formats/import/programoutput.h"
#include "core/formats/import/importer.h"
#include "core/model/commandwords.h"
#include "core/model/error.h"
#include "tests/support/testmain.h"

using namespace clgauge;

class ProgramOutputTest : public QObject
{
    Q_OBJECT

    static QString table()
    {
        return "ggml_vulkan: 0 = Example GPU (example) | uma: 0 | fp16: 1 | warp size: 64 | matrix cores: none\n"
               "| model | size | params | backend | ngl | fa | test | t/s |\n| --- | --: | --: | --- | --: | -: | --: "
               "| --: |\n"
               "| finch 1B Q8_0 | 1.09 GiB | 1.10 B | Vulkan | 99 | 0 | pp512 | 1500.25 ± 2.00 |\n"
               "| finch 1B Q8_0 | 1.09 GiB | 1.10 B | Vulkan | 99 | 0 | tg128 | 80.50 ± 0.10 |\n\nbuild: 1a (77)\n";
    }

private slots:
    void llamaBenchReadsAlikeInEveryForm_data()
    {
        QTest::addColumn<QString>("text");
        const QString csv = "build_commit,build_number,gpu_info,backends,model_type,n_prompt,n_gen,avg_ts\n"
                            "\"1a\",\"77\",\"Example GPU\",\"Vulkan\",\"finch 1B Q8_0\",\"512\",\"0\",\"1500.25\""
                            "\n"
                            "\"1a\",\"77\",\"Example GPU\",\"Vulkan\",\"finch 1B Q8_0\",\"0\",\"128\",\"80.50\""
                            "\n";
        const QString object = "{\"build_commit\": \"1a\", \"build_number\": 77, \"gpu_info\": \"Example GPU\", "
                               "\"backends\": \"Vulkan\",\n            \"model_type\": \"finch 1B Q8_0\", "
                               "\"n_prompt\": %1, \"n_gen\": %2, \"avg_ts\": %3, \"samples_ts\": [1, 2]}";
        QTest::newRow("Markdown") << table();
        QTest::newRow("on one line") << table().replace(u'\n', u' ');
        QTest::newRow("copied from a page") << table().section(u'\n', 0, 0) + u'\n'
                                                   + table()
                                                         .section(u'\n', 1)
                                                         .remove(QRegularExpression("(?m)^\\| -.*\\n|^\\| | \\|$"))
                                                         .replace(" | ", "\t");
        QTest::newRow("CSV") << csv;
        QTest::newRow("CSV from a spreadsheet")
            << QString(csv).remove(u'"').replace(u',', u';').replace(u'.', u',').replace("\n", "\r\n");
        QTest::newRow("JSON") << u'[' + object.arg("512", "0", "1500.25") + ",\n" + object.arg("0", "128", "80.5")
                                     + u']';
    }

    void llamaBenchReadsAlikeInEveryForm()
    {
        QFETCH(const QString, text);
        const Imported imported = importBytes(text.toUtf8());
        QCOMPARE(imported.skipped, QStringList());
        QCOMPARE(imported.runs.size(), 1);
        const Run& run = imported.runs.first();
        QCOMPARE(run.device.name, "Example GPU");
        QCOMPARE(run.driver.api, Api::Vulkan);
        QCOMPARE(run.tool.version, "77");
        QCOMPARE(run.testIds(), (QStringList{"program.llama-bench.figure.pp512", "program.llama-bench.figure.tg128"}));
        QCOMPARE(run.results.first().value(), 1500.25);
        QCOMPARE(run.results.last().library, "finch 1B Q8_0, Vulkan");
    }

    void aSecondTableGetsNoDeviceOfTheFirst()
    {
        const QList<Run> runs =
            importBytes((table() + table().section(u'\n', 1).replace("80.50", "40.25")).toUtf8()).runs;
        QCOMPARE(runs.size(), 2);
        QVERIFY(runs.last().device.name.isEmpty() && runs.last().results.last().value() == 40.25);
    }

    void rowsAreToldApartByTheirSettings()
    {
        const QList<TestResult> rows = figuresIn(table().replace("0 | tg128", "1 | pp512"), {"mine"});
        QCOMPARE(rows.last().id, "program.mine.figure.pp512-fa-1");
    }

    void hashcatGivesARunForEachDevice()
    {
        const QString text =
            "hashcat (v7.0.1) starting in benchmark mode\n\nOpenCL API (OpenCL 3.0 Example 5.1) - Platform #1 "
            "[Example]\n=====\n"
            "* Device #1: First GPU, 100/200 MB (50 MB allocatable), 4MCU\n* Device #2: Idle GPU, skipped\n"
            "* Device #3: Third GPU, 100/200 MB, 8MCU\n\n-----\n* Hash-Mode 0 (MD5)\n-----\n\n"
            "Speed.#1.........:  1500.5 MH/s (8.10ms) @ Accel:64 Loops:8 Thr:32 Vec:1\nSpeed.#3.........:     2.5 GH/s "
            "(8.10ms) @ Accel:64\n"
            "Speed.#*.........:  4000.5 MH/s\n\nHashmode: 3200 - bcrypt (Unix) (Iterations: 32)\n\nSpeed.#1.........:  "
            "   900 H/s (9.00ms)\n";
        const Imported imported = importBytes(text.toUtf8());
        QCOMPARE(imported.skipped, QStringList());
        QCOMPARE(imported.runs.size(), 2);
        QCOMPARE(imported.runs.first().driver.version, "Example 5.1");
        QCOMPARE(imported.runs.first().find("program.hashcat.figure.mode-3200")->value(), 0.0009);
        QCOMPARE(imported.runs.last().device.name, "Third GPU");
        QCOMPARE(imported.runs.last().results.first().value(), 2500);
        QCOMPARE(figuresIn(text, {"mine"}).first().value(), 4000.5);
    }

    void aClickedFigureIsFoundAgainAmongOtherNumbers()
    {
        const QString output = "frame=  10 fps=25.5 speed=1.1x\n3.25 seconds in all\n";
        const QString later = "frame=1 fps=0.0\rframe= 100 fps=31 speed=2.5x\n12.5 seconds in all\n";
        const auto found = [&](const char* figure, bool isLowerBetter) {
            return figuresIn(later, {.name = "mine",
                                     .figurePattern = figurePatternAt(output, output.indexOf(figure) + 1),
                                     .isLowerBetter = isLowerBetter})
                .last();
        };
        QCOMPARE(found("25.5", false).value(), 31);
        QCOMPARE(found("1.1", false).unit.symbol, "x");
        QVERIFY(found("3.25", true).value() == 12.5 && found("3.25", true).unit.isTime());
        QCOMPARE(figurePatternAt(output, 2), "");
    }

    void aTypedCommandIsNeverAShellsText()
    {
        QCOMPARE(commandWordsOf("a 'b $c' \"it's \\\"d\\\"\" e\\ f '' ~/g"),
                 (QStringList{"a", "b $c", "it's \"d\"", "e f", "", QDir::homePath() + "/g"}));
        for (const char* line : {"a | b", "a > b", "a $HOME", "a 'b"})
            QVERIFY_THROWS_EXCEPTION(Error, commandWordsOf(line));
    }
};

CLGAUGE_TEST(ProgramOutputTest)

#include "programoutputtest.moc"
