#include "core/analysis/codechange.h"
#include "core/model/json/runjson.h"
#include "core/platform/filecontent.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/madeup.h"
#include "tests/support/reproduction.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

using namespace clgauge;
using namespace clgauge::test;

// From a real driver's code to the comparison and the bug report, through the real programs.
class EvidenceTest : public QObject
{
    Q_OBJECT

    Run measure(const InjectedFault& fault, const QString& tests = "workload.blur", int passes = 1)
    {
        Invocation clgauge({"run", "--passes", QString::number(passes), "--tests", tests},
                           fault.environment(m_vendors.environment()));
        QTest::qVerify(clgauge.exitStatus() <= 1, "exit status", qPrintable(clgauge.errors()), __FILE__, __LINE__);
        return savedRuns().value(savedRuns().size() - 1);
    }

    // With made-up times, so that the verdict does not depend on this machine.
    QString savedAs(const QString& name, Run run, double value)
    {
        run.passes = 7;
        run.results[0].readings.clear();
        for (int pass = 1; pass <= run.passes; ++pass)
            run.results[0].readings.append(Reading{.pass = pass, .samples = {value}});
        writeFile(m_folder.filePath(name), runToJson(run));
        return m_folder.filePath(name);
    }

    QMap<QString, QByteArray> bugReport(const QStringList& arguments)
    {
        Invocation clgauge(QStringList{"bug-report", "--output", m_folder.path()} + arguments);
        QMap<QString, QByteArray> files;
        for (const QFileInfo& file : QDir(clgauge.output().trimmed()).entryInfoList(QDir::Files))
            files.insert(file.fileName(), clgauge.exitStatus() == 0 ? readFile(file.filePath()) : QByteArray());
        return files;
    }

    QMap<QString, QByteArray> bugReportOn(const Run& run)
    {
        writeFile(m_folder.filePath("failed.json"), runToJson(run));
        return bugReport({m_folder.filePath("failed.json")});
    }

    Vendors m_vendors;
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
    }
    void init() { clearSavedRuns(); }

    void slowerRowIsExplainedAndCanBeReproduced()
    {
        const QString before = savedAs("before.json", measure(InjectedFault(Fault::TextCode, {.amount = 1})), 100);
        const QString after = savedAs("after.json", measure(InjectedFault(Fault::TextCode, {.amount = 4})), 50);
        for (const QString format : {"text", "markdown", "bbcode"}) {
            const QString post = Invocation({"compare", before, after, "--format", format}).output();
            QVERIFY2(post.contains(QRegularExpression("private memory 16 .* 64 bytes")), qPrintable(post));
        }

        auto files = bugReport({after, "--before", before});
        QVERIFY(files["summary.txt"].contains("private memory 16 → 64 bytes"));
        QVERIFY(files["before.blur.txt"].contains(".unroll 1") && files["after.blur.txt"].contains(".unroll 4"));
        QVERIFY(files["code.diff"].contains("\n-.unroll 1\n+.unroll 4\n"));
        QVERIFY(files["code.txt"].contains("other code of the same source"));
        for (const auto& [name, content] : files.asKeyValueRange())
            QVERIFY(name.endsWith(".zip")
                    || (!content.contains(QDir::homePath().toUtf8() + "/build") && !content.contains('\0')));

        Reproduction program(files["reproduce.c"]);
        QVERIFY2(program.run(m_vendors.environment()) == 0, program.output());
        QVERIFY2(program.output().startsWith("workload.blur: ") && program.output().contains("Time: "),
                 program.output());

        clearSavedRuns();
        files = bugReport({after, "--before", before});
        QVERIFY(!files.contains("reproduce.c") && files.contains("code.txt"));
        QVERIFY(files["summary.txt"].contains("Left out: reproduce.c. A run's code is not here."));
    }

    void onlyASteadyDriversHashesCount()
    {
        const auto twiceUnder = [&](Fault fault) {
            const Run first = measure(InjectedFault(fault), "latency.roundtrip");
            const Run second = measure(InjectedFault(fault), "latency.roundtrip");
            return CodeChange::between(first.results.at(0), second.results.at(0)).kind;
        };
        QCOMPARE(twiceUnder(Fault::TextCode), CodeChange::Kind::SameIntermediate);
        QCOMPARE(twiceUnder(Fault::UnsteadyCode), CodeChange::Kind::Untold);
        QCOMPARE(twiceUnder(Fault::Observe), CodeChange::Kind::Untold);
        const CodeRecord ofPocl = savedRuns().last().results[0].code.value_or(CodeRecord{});
        QVERIFY(ofPocl.kernels.value(0).localBytes && ofPocl.filesOf(CodeFile::Kind::Binary).isEmpty());
    }

    void crashOverCodeCostsNoReading()
    {
        const InjectedFault fault(Fault::AbortOverCode);
        const Run run = measure(fault, "latency.roundtrip,latency.dispatch,workload.blur,workload.histogram", 2);
        QCOMPARE(fault.firings().size(), 1);
        QCOMPARE(run.readingCount(), 8);
        QVERIFY(!run.hasFailure());
        const auto hasReproducer = [](const TestResult& result) {
            return result.code && !result.code->files.isEmpty();
        };
        QCOMPARE(std::ranges::count_if(run.results, hasReproducer), 3);
    }

    void failureCanBeReproduced_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<int>("exitStatus");
        QTest::newRow("wrong result") << Fault::HalfRange << 1;
        QTest::newRow("failed build") << Fault::FailBuild << 1;
        QTest::newRow("crash") << Fault::Abort << -1;
        QTest::newRow("crash in the compiler") << Fault::AbortInCompiler << -1;
    }

    void failureCanBeReproduced()
    {
        QFETCH(const Fault, fault);
        const InjectedFault injected(fault, {.only = "blur"});
        Reproduction program(bugReportOn(measure(injected)).value("reproduce.c"));
        QVERIFY2(program.run(m_vendors.environment()) == 0, program.output());
        QTEST(program.run(injected.environment(m_vendors.environment())), "exitStatus");
    }

    void failedFunctionIsCutDownToOneInput()
    {
        const QString start = "__kernel void k(__global uint* in, __global uint* out, int zero";
        const ReducedCase ofRotate{.source = start + ") { out[1] = rotate(in[zero], 8U); }",
                                   .kernel = "k",
                                   .input = QByteArray::fromHex("0123456789abcdef0123456789abcdef"),
                                   .outputBytes = 8,
                                   .expectation = Expectation{.offset = 4, .accepted = {{0x45230167, 0x45230167}}}};
        // Two pixels of CL_RGBA and CL_UNSIGNED_INT8, with CL_ADDRESS_CLAMP_TO_EDGE and CL_FILTER_NEAREST.
        ReducedCase ofImage{
            .source = start + ", read_only image2d_t image, sampler_t s) { *out = read_imageui(image, s, (int2)5).y; }",
            .kernel = "k",
            .outputBytes = 4,
            .image =
                ReducedImage{
                    0x10F1, 0x10B5, 0x10DA, {2, 1, 1}, "abcdefgh", false, ReducedSampler{false, 0x1131, 0x1140}},
            .expectation = Expectation{.accepted = {{'f', 'f'}}}};
        TestResult result = resultWithStatus("correctness.integer", Status::WrongResult);
        QList<FunctionOutcome>& functions = result.readings[0].functions;
        functions.append({.function = "abs(int)"});
        functions.append({.function = "rotate(uint)", .status = Status::WrongResult, .reduced = ofRotate});
        functions.append({.function = "read(image)", .status = Status::WrongResult, .reduced = ofImage});
        ofImage.premise = Expectation{.accepted = {{0, 1}}};
        functions.append({.function = "other", .status = Status::WrongResult, .reduced = ofImage});
        const auto files = bugReportOn(madeUpRun("1", {result}));

        Reproduction program(files["reproduce.c"]);
        QVERIFY2(program.run(m_vendors.environment()) == 0, program.output());
        const InjectedFault spoiled(Fault::Miscompile,
                                    {.prelude = "#undef rotate\n#define rotate(x, n) ((x) << (n))\n"});
        QCOMPARE(program.run(spoiled.environment(m_vendors.environment())), 1);
        QVERIFY2(program.output().contains("0x45230100. Accepted: 0x45230167"), program.output());
        QCOMPARE(Reproduction(files["reproduce-read-image.c"]).run(m_vendors.environment()), 0);
        QCOMPARE(Reproduction(files["reproduce-other.c"]).run(m_vendors.environment()), 2);
    }
};

CLGAUGE_TEST(EvidenceTest)
#include "evidencetest.moc"
