#include "core/formats/runfile/runfile.h"
#include "core/model/json/runjson.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// "run --like" and "check".
class CheckTest : public QObject
{
    Q_OBJECT

    const QString m_ofFirstRelease = CLGAUGE_SOURCE_DIR "/tests/compatibility/format1-cpu.json";
    Vendors m_vendors;
    QTemporaryDir m_folder;
    Run m_measured;

    // Of this machine, with figures so far from any real ones that a busy machine gives the same verdict.
    QString baselineWith(const QList<double>& microseconds, const std::function<void(Run&)>& change = {})
    {
        Run run = m_measured;
        run.passes = static_cast<int>(microseconds.size());
        for (TestResult& result : run.results)
            result.readings = okResult(result.id, microseconds).readings;
        if (change)
            change(run);
        QString path = m_folder.filePath("baseline.json");
        writeFile(path, runToJson(run));
        return path;
    }

    int statusOf(const QStringList& arguments) { return Invocation(arguments, m_vendors.environment()).exitStatus(); }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        QCOMPARE(statusOf({"run", "--passes", "1", "--tests", "latency.map,latency.unmap"}), 0);
        m_measured = savedRuns().first();
    }

    void init() { clearSavedRuns(); }

    void likeTakesTestsAndPassesUnlessToldOtherwise()
    {
        const QString model = baselineWith({1, 1});
        QCOMPARE(statusOf({"run", "--like", model}), 0);
        QCOMPARE(savedRuns().last().testIds(), m_measured.testIds());
        QCOMPARE(savedRuns().last().readingCount(), 4);
        QCOMPARE(statusOf({"run", "--like", model, "--tests", "latency.map", "--preset", "quick"}), 0);
        QCOMPARE(savedRuns().last().readingCount(), 1);
    }

    void likeLoadsNothingThatTheFileNames()
    {
        const QString model = baselineWith({1}, [](Run& run) {
            run.driver = {.library = "/named/by/the/file.so", .added = true, .environment = {{"POCL_DEVICES", "none"}}};
        });
        QCOMPARE(statusOf({"run", "--like", model}), 0);
        QCOMPARE(savedRuns().first().driver.setupKey(), m_measured.driver.setupKey());
    }

    void exitStatusIsWhatBisectWants_data()
    {
        QTest::addColumn<QList<double>>("microseconds");
        QTest::addColumn<int>("status");
        QTest::newRow("faster") << QList<double>(5, 1e12) << 0;
        QTest::newRow("slower") << QList<double>(5, 1e-9) << 1;
        QTest::newRow("unclear") << QList{1e-20, 1e20, 1e-20, 1e20, 10.0} << 125;
        QTest::newRow("too few passes") << QList<double>(4, 1) << 2;
    }

    void exitStatusIsWhatBisectWants()
    {
        QFETCH(const QList<double>, microseconds);
        QTEST(statusOf({"check", baselineWith(microseconds), "--tests", "latency.map"}), "status");
    }

    void whatCouldNotBeJudgedIsNoPass()
    {
        const QList<double> tiny(5, 1e-9);
        const auto cutShort = [](Run& run) { run.results[0].readings.resize(2); };
        QCOMPARE(statusOf({"check", baselineWith(tiny, cutShort), "--tests", "latency.map"}), 125);
        QCOMPARE(
            statusOf({"check", baselineWith(tiny, [](Run& run) { run.driver.api = Api::Vulkan; }), "--api", "opencl"}),
            125);
        const auto neverWorked = [](Run& run) { run.results[1].readings = {Reading{.status = Status::Unsupported}}; };
        QCOMPARE(statusOf({"check", baselineWith(QList<double>(5, 1e12), neverWorked)}), 0);

        const QString other = m_folder.filePath("other.json");
        const auto statusBeside = [&](const std::function<void(Run&)>& change) {
            writeFile(other, readFile(baselineWith(tiny, change)));
            return statusOf(
                {"compare", baselineWith(tiny, [](Run& run) { run.results.removeLast(); }), other, "--fail-on-slower"});
        };
        QCOMPARE(statusBeside({}), 0);
        QCOMPARE(statusBeside([](Run& run) { run.driver.api = Api::Vulkan; }), 125);
        QCOMPARE(statusBeside([](Run& run) { run.results.removeFirst(); }), 125);
    }

    void absentCardOrDriverIsSkipped()
    {
        CLGAUGE_NEED_POCL();
        const QList<double> five(5, 1);
        const QString ofOtherCard = baselineWith(five, [](Run& run) { run.device = {.name = "Other"}; });
        QCOMPARE(statusOf({"check", ofOtherCard}), 125);
        QCOMPARE(statusOf({"run", "--like", ofOtherCard}), 2);
        // The installed driver has the card, and must not stand in.
        Vendors vendors;
        vendors.addPocl();
        for (const QString& driver : {vendors.addStub("twins", Stub::TwinGpus), m_folder.filePath("not-built")})
            QCOMPARE(Invocation({"check", baselineWith(five), "--driver", driver}, vendors.environment()).exitStatus(),
                     125);
        QVERIFY(savedRuns().isEmpty());
    }

    void oldWinnerThatTheDriverNowRefusesIsNamed()
    {
        const QString before = m_folder.filePath("before.json");
        const QString after = m_folder.filePath("after.json");
        QCOMPARE(statusOf({"run", "--passes", "1", "--tests", "workload.histogram", "--output", before}), 0);
        // Which of its shapes wins depends on the machine.
        Run run = readRunFile(before);
        Tuning tuning = run.results[0].tuning.value_or(Tuning{});
        tuning.shape = tuning.trials.value(0).shape;
        run.results[0].tuning = tuning;
        writeFile(before, runToJson(run));

        const InjectedFault refusal(Fault::RefuseWorkGroup);
        QCOMPARE(Invocation({"run", "--like", before, "--output", after}, refusal.environment(m_vendors.environment()))
                     .exitStatus(),
                 0);
        QVERIFY(Invocation({"compare", before, after, "--format", "csv"})
                    .output()
                    .contains("won before (groups of 256) now fails"));
    }

    void comparisonAcrossANewShapeNamesLike()
    {
        Run newer = readRunFile(baselineWith(QList<double>(5, 1)));
        newer.results[0].revision = 2;
        newer.results[0].tuning = Tuning{.shapeRevision = 2};
        writeFile(m_folder.filePath("newer.json"), runToJson(newer));
        Invocation clgauge(
            {"compare", m_folder.filePath("baseline.json"), m_folder.filePath("newer.json"), "--format", "csv"});
        QCOMPARE(clgauge.output().count("run --like"), 1);
    }

    void baselineOfTheFirstReleaseGetsEveryVerdict()
    {
        Invocation clgauge({"check", m_ofFirstRelease, "--device", "0", "--format", "json"}, m_vendors.environment());
        QMap<QString, QString> verdicts;
        for (const auto& row : clgauge.jsonOutput())
            verdicts.insert(row.toObject()["metric"].toString(), row.toObject()["verdict"].toString());
        for (const QString id : {"fp32.x1", "latency.map"}) {
            QVERIFY2(verdicts.value(id, "none") != u"none", qPrintable(clgauge.output() + clgauge.errors()));
            QCOMPARE(savedRuns().first().find(id)->revision, 1);
        }
        QCOMPARE(verdicts["latency.roundtrip"], "fixed");
    }
};

CLGAUGE_TEST(CheckTest)
#include "checktest.moc"
