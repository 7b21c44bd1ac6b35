#include "core/formats/runfile/runfile.h"
#include "core/model/json/runjson.h"
#include "core/model/names.h"
#include "core/store/runstore.h"
#include "tests/core/formats/import/samples.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// Logs as release 2.0.0 imported and saved them. The one of vkpeak was given a device, a driver and a label.
class EarlierImportsTest : public QObject
{
    Q_OBJECT

    static QString pathOf(const QString& name)
    {
        return CLGAUGE_SOURCE_DIR "/tests/core/formats/import/saved/" + name + ".json";
    }

private slots:
    void rowsAreRestatedAndCorrectionsStay()
    {
        const Run run = readRunFile(pathOf("vkpeak"));
        QCOMPARE(run.testIds(), (QStringList{"fp32.x1", "matrix.fp16.half", "matrix.bf16", "matrix.fp8.e4m3.half",
                                             "matrix.fp8.e5m2.half", "transfer.read.mapped", "bandwidth.copy"}));
        QCOMPARE(outcome(run, "matrix.fp16.half"), "65000.5");
        QCOMPARE(run.find("matrix.fp16.half")->title, "Matrix fp16 with fp16 sums");
        QCOMPARE(outcome(run, "matrix.fp8.e5m2.half"), "unsupported");
        QCOMPARE(outcome(run, "bandwidth.copy"), "341.14");
        QCOMPARE(outcome(run, "transfer.read.mapped"), "13.25");
        QCOMPARE((QStringList{run.device.name, run.driver.version, run.label}),
                 (QStringList{"My card", "26.1 patched", "before"}));
    }

    void aGarbledVersionIsMendedUnlessTheUserTypedIt()
    {
        QCOMPARE(driverName(readRunFile(pathOf("clpeak-intel"))), "Intel 101.8991 (Vulkan)");
        const auto versionAfter = [](const char* printed, const char* typed) {
            return runFromJson(readFile(pathOf("clpeak-intel")).replace(printed, typed)).driver.version;
        };
        QCOMPARE(versionAfter(R"("version":"0.406.799")", R"("version":"0.406.1")"), "0.406.1");
        QCOMPARE(versionAfter(R"("name":"Intel(R) Example Graphics")", R"("name":"My card")"), "101.8991");
    }

    void itHappensOnceAndTheLogIsStillKnown_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* name : {"vkpeak", "clpeak-intel", "clpeak-nvidia"})
            QTest::newRow(name) << pathOf(name);
    }

    void itHappensOnceAndTheLogIsStillKnown()
    {
        QFETCH(const QString, path);
        const Run saved = readRunFile(path);
        const QTemporaryDir folder;
        const RunStore store(folder.path());
        const QString stored = store.pathOf(saved.id);
        writeFile(stored, readFile(path));
        const Run again = importBytes(saved.originalText.toUtf8()).runs.at(0);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(store.add(again).arrival, Arrival::AlreadySaved);
            store.edit(stored, [](Run&) {});
            QCOMPARE(runToJson(readRunFile(stored)), runToJson(saved));
        }
        QCOMPARE(runToJson(runFromJson(runToJson(again))), runToJson(again));
    }

    void otherToolsRowsStay()
    {
        for (const char* tool : {"clgauge", "clpeak"}) {
            Run run = madeUpRun("1", {okResult("bandwidth.copy", {100}), okResult("matrix.fp16", {200})});
            run.tool.name = tool;
            QCOMPARE(digest({runFromJson(runToJson(run))}), digest({run}));
        }
    }
};

CLGAUGE_TEST(EarlierImportsTest)
#include "earlierimportstest.moc"
