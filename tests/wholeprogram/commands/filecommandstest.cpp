#include "core/model/json/runjson.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/invocation.h"
#include "tests/support/madeupsuite.h"
#include "tests/support/testmain.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// "show", "compare" and "import", as processes.
class FileCommandsTest : public QObject
{
    Q_OBJECT

    struct Ending {
        int status = 0;
        QByteArray output;
        QString messages;

        QJsonArray rows() const { return QJsonDocument::fromJson(output).array(); }
    };

    QTemporaryDir m_folder;

    Ending clgauge(const QString& arguments, const QByteArray& input = {}, const QString& locale = "C.UTF-8") const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("LC_ALL", locale);
        Invocation program(arguments.split(' '), environment, m_folder.path(), input);
        return {program.exitStatus(), program.output().toUtf8(), program.errors()};
    }

    static QJsonValue field(const Ending& ending, const QString& metric, int run, const QString& name)
    {
        for (const QJsonValue row : ending.rows()) {
            if (row["metric"] == metric && row["run"] == run)
                return row[name];
        }
        return QJsonValue::Undefined;
    }

private slots:
    void initTestCase()
    {
        Run after = madeUpSuite("560.35", {{"fp32", 0.8}});
        after.label = "=cmd \x1b[2J /home/alice/build";
        writeFile(m_folder.filePath("before.json"), runToJson(madeUpSuite("550.120")));
        writeFile(m_folder.filePath("after.json"), runToJson(after));
        writeFile(m_folder.filePath("log"), sample("clpeak-1.txt"));
        writeFile(m_folder.filePath("two"), sample("clpeak-2.xml"));
        writeFile(m_folder.filePath("blas"), sample("viennacl.txt"));
        writeFile(m_folder.filePath("bad"), "no platforms found");
    }

    void showCountsRunsAcrossFiles()
    {
        const Ending shown = clgauge("show two - two:2 --format json", sample("clpeak-1.txt"));
        QCOMPARE(shown.status, 0);
        QCOMPARE(field(shown, "fp32.x1", 2, "value"), 3650.75);
        QCOMPARE(field(shown, "fp32.x1", 3, "driver"), "3452.0 (HSA1.1,LC)");
        QCOMPARE(field(shown, "fp32.x1", 4, "value"), 3650.75);
        QVERIFY(field(shown, "transfer.map", 3, "value").isNull());
        QVERIFY(shown.messages.contains("CUDA"));
        QCOMPARE(field(clgauge("compare -:2 -:1 --format json", sample("clpeak-2.xml")), "fp32.x1", 2, "after"),
                 4100.25);
    }

    void csvIsSafeAndTheSameInAnyLocale()
    {
        const QByteArray csv = clgauge("show after.json log --format csv").output;
        QVERIFY(csv.startsWith("run,device,driver,method,metric,status,value,unit,note,label,"));
        QVERIFY(csv.contains(",fp32.x1,ok,4100.25,GFLOPS,"));
        QVERIFY(csv.contains(",'=cmd ") && !csv.contains('\x1b') && !csv.contains("alice"));
        QCOMPARE(clgauge("show after.json log --format csv --language de", {}, "de_DE.UTF-8").output, csv);
    }

    void compareFailsOnSlowerOnlyIfAsked()
    {
        const Ending compared = clgauge("compare before.json after.json log --format json");
        QCOMPARE(compared.status, 0);
        QCOMPARE(field(compared, "fp32.x1", 2, "verdict"), "slower");
        QVERIFY(std::abs(field(compared, "fp32.x1", 2, "change_percent").toDouble() + 20) < 2);
        QCOMPARE(field(compared, "fp32.x1", 3, "verdict"), "none");
        QVERIFY(field(compared, "fp32.x1", 3, "note").toString().contains("clpeak"));
        QCOMPARE(clgauge("compare before.json after.json --fail-on-slower").status, 1);
        QCOMPARE(clgauge("compare after.json before.json --fail-on-slower").status, 0);
    }

    void optionsReadAsPeopleTypeThem()
    {
        const Ending typed =
            clgauge("compare before.json after.json --rows FP32;fp64, --format Markdown --language DE");
        QCOMPARE(typed.status, 0);
        QCOMPARE(typed.output,
                 clgauge("compare before.json after.json --rows fp32,fp64 --format markdown --language de").output);
    }

    void writesUpWhatGotSlower()
    {
        QCOMPARE(clgauge("bug-report after.json").status, 2);
        QCOMPARE(clgauge("bug-report before.json --before after.json").status, 2);
        const Ending written = clgauge("bug-report after.json fp32.x1 --before before.json");
        const QByteArray summary = readFile(m_folder.filePath(written.output.trimmed() + "/summary.txt"));
        QVERIFY2(summary.contains("% slower on") && summary.contains("driver 550.120")
                     && summary.contains("--tests fp32.x1 --preset standard"),
                 summary);
    }

    void drawsWithoutADisplay()
    {
        const Ending drawn = clgauge("compare before.json after.json --chart a.png --rows fp32 --format markdown");
        QCOMPARE(drawn.messages, "");
        QCOMPARE(drawn.output.count("\n| fp32"), drawn.output.count("\n|") - 2);
        QCOMPARE(QImage(m_folder.filePath("a.png")).width(), 1380);
        clgauge("compare before.json after.json --chart a.png --rows fp32 --dark --width 800 --values");
        const QImage dark(m_folder.filePath("a.png"));
        QVERIFY(dark.width() == 800 && dark.pixelColor(1, 1).lightness() < 80);
        clgauge("show log --chart a.svg --title Mine");
        QVERIFY(readFile(m_folder.filePath("a.svg")).contains(">Mine<"));
        QVERIFY(clgauge("show blas --format html --chart a.pdf").output.contains("data:image/png"));
        QVERIFY(readFile(m_folder.filePath("a.pdf")).startsWith("%PDF"));
    }

    void refusesBeforePrinting_data()
    {
        QTest::addColumn<QString>("named");
        QTest::newRow("show") << "FILE";
        QTest::newRow("show absent") << "absent";
        QTest::newRow("show log bad") << "no driver was installed";
        QTest::newRow("show two:3") << "no run 3";
        QTest::newRow("show log --format xls") << "xls";
        QTest::newRow("show log --language tlh") << "tlh";
        QTest::newRow("show log --rows fp33") << "fp33";
        QTest::newRow("compare log") << "needs two";
        QTest::newRow("compare log two --chart a.gif") << "a.gif";
        QTest::newRow("compare log two --chart nowhere/a.png") << "nowhere";
        QTest::newRow("compare two two two two two two two two two --chart b.png") << "16 runs";
        QTest::newRow("compare two two --name one --charts folder") << "hold 4 run";
        QTest::newRow("import log --date 01/02/2024") << "01/02/2024";
    }

    void refusesBeforePrinting()
    {
        QFETCH(const QString, named);
        const Ending refused = clgauge(QTest::currentDataTag());
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
        QVERIFY2(refused.messages.contains(named), qPrintable(refused.messages));
    }

    void apiChoosesAndNumbersTheRuns()
    {
        const QByteArray both = sample("vkpeak.txt") + sample("clpeak-1.txt");
        QCOMPARE(field(clgauge("show -:1 --api opencl --format json", both), "fp32.x1", 1, "api"), "opencl");
        const Ending all = clgauge("show - --format json", both);
        QCOMPARE(field(all, "fp32.x1", 1, "api"), "vulkan");
        QCOMPARE(field(all, "fp32.x1", 2, "api"), "opencl");
        QCOMPARE(clgauge("show -:2 --api vulkan", both).status, 2);
        QCOMPARE(clgauge("show - --api opencl", sample("vkpeak.txt")).status, 2);
        QCOMPARE(clgauge("show - --api metal", both).status, 2);

        const Ending imported = clgauge("import - --api vulkan --format json", both);
        QCOMPARE(imported.rows().size(), 1);
        QCOMPARE(runFromJson(readFile(imported.rows().at(0)["path"].toString())).driver.api, Api::Vulkan);
        QVERIFY(QFile::remove(imported.rows().at(0)["path"].toString()));
    }

    void historyIsOfOneCard()
    {
        const QString fixtures = QStringLiteral(CLGAUGE_SOURCE_DIR "/resources/examples/");
        const Ending map =
            clgauge(QString("history %1h100-1-plain.json %1h100-2-slowed.json --format json").arg(fixtures));
        QCOMPARE(map.status, 0);
        QVERIFY(map.output.contains("\"slower\""));
        const Ending mixed = clgauge(QString("history %1h100-1-plain.json %1pocl-3.1.json").arg(fixtures));
        QCOMPARE(mixed.status, 2);
        QVERIFY(mixed.messages.contains("of one card"));
    }

    void vulkanAgainstOpenClHasChangesButNoVerdicts()
    {
        const QByteArray log = sample("clpeak-2.0.txt");
        const Ending ending = clgauge("compare - --api all --format json", log + sample("clpeak-2.0-vulkan.txt"));
        QCOMPARE(field(ending, "fp32.x1", 2, "change_percent"), 100);
        QVERIFY(field(ending, "fp32.x1", 2, "note").toString().contains("through Vulkan"));
        // Measured by one, and unsupported by the other.
        QCOMPARE(field(ending, "latency.dispatch", 3, "verdict"), "none");
        QVERIFY(clgauge("compare - --api all", log).output.contains("shown without verdicts"));
    }

    void importsOnceAndGoesOnPastABadFile()
    {
        const Ending first = clgauge("import bad blas --label old --format json");
        QCOMPARE(first.status, 2);
        QVERIFY(first.messages.contains("bad:") && first.messages.contains("--driver"));
        const QString path = first.rows().at(0)["path"].toString();

        const Ending again = clgauge("import - --format json", sample("viennacl.txt").replace("\n", "\r\n> "));
        QCOMPARE(again.status, 0);
        QCOMPARE(again.rows().at(0)["status"], "already-saved");
        QCOMPARE(clgauge("import blas --driver 24.1 --device Mine --date 2024-07-29").status, 0);

        QCOMPARE(QFileInfo(path).dir().entryList({"*.json"}).size(), 1);
        const Run run = runFromJson(readFile(path));
        QCOMPARE(QStringList({run.driver.version, run.device.name, run.label}), QStringList({"24.1", "Mine", "old"}));
        QCOMPARE(run.created.toLocalTime().date(), QDate(2024, 7, 29));
        QCOMPARE(run.originalText, sample("viennacl.txt"));
    }
};

CLGAUGE_TEST(FileCommandsTest)
#include "filecommandstest.moc"
