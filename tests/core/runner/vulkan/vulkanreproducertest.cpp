#include "core/platform/filecontent.h"
#include "core/reproducer/cprogram.h"
#include "tests/core/runner/vulkan/lavapipe.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/reproduction.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// Goes through the catalog, so a new benchmark is covered by itself.
class VulkanReproducerTest : public QObject
{
    Q_OBJECT

    static QProcessEnvironment under(const InjectedFault& fault)
    {
        return fault.environment(vulkanEnvironment(systemLavapipe(), vulkanFaultLayer));
    }

    vulkan::DeviceFacts m_facts;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(systemLavapipe(), "lavapipe");
        m_facts = vulkan::DeviceFacts::of(loadVulkanDriver(systemLavapipe(), {}));
    }

    void passesUnlessAShaderIsSkipped_data()
    {
        QTest::addColumn<QString>("id");
        static const QRegularExpression leftOut(
            R"(^transfer|^matrix|^bf16|\.x[12]$|gemm\.(nn|tn)|^blas\.d|^int\.i(8|16|64))");
        for (const QString& id : Catalog::of(Api::Vulkan).allIds()) {
            if (vulkanBenchmark(id) && !id.contains(leftOut))
                QTest::newRow(qPrintable(id)) << id;
        }
    }

    void passesUnlessAShaderIsSkipped()
    {
        QFETCH(const QString, id);
        // Nothing has been built or measured, as after a crash.
        vulkan::Measurer measurer(m_facts.info.handle, [](const protocol::Progress&) {});
        const vulkan::Benchmark& benchmark = *vulkanBenchmark(id);
        const protocol::Inspected inspected =
            measurer.inspect({id, smallestTuning(benchmark, m_facts, benchmark.shapes(m_facts).last())});
        QCOMPARE(inspected.record.files.value(0).name, reproducer::fileName);
        Reproduction program(reproducer::headed(inspected.contents.first().unpacked().value(), {}, Api::Vulkan, id));

        const bool canValidate = QFile::exists("/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json");
        QVERIFY2(program.run(vulkanEnvironment(systemLavapipe(), canValidate ? "VK_LAYER_KHRONOS_validation" : "")) == 0
                     && !program.output().contains("Validation"),
                 program.output());
        QVERIFY2(
            QString(program.output()).contains(QRegularExpression(R"(That is \d\S* )" + benchmark.info().unit.symbol)),
            program.output());

        const InjectedFault skipping(Fault::SkipLaunch,
                                     {.only = inspected.record.files.last().name.section(u'.', 0, 0)});
        QCOMPARE(program.run(under(skipping)), 1);
        QVERIFY2(skipping.fired() && program.output().contains("WRONG at"), program.output());
    }

    void aBugReportsProgramFailsAsTheTestDid_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Fault>("kind");
        QTest::addColumn<QString>("shader");
        QTest::newRow("a wrong product") << "blas.sgemm.nt" << Fault::HalfRange << "gemm";
        QTest::newRow("a failed build") << "fp32.x1" << Fault::FailBuild << "floatpeak";
        QTest::newRow("a wrong function") << "correctness.integer" << Fault::SkipLaunch << "integer";
        QTest::newRow("a wrong sub-group") << "correctness.subgroup" << Fault::SkipLaunch << "collective";
        QTest::newRow("a function that does not build") << "correctness.atomic" << Fault::FailBuild << "atomic";
    }

    void aBugReportsProgramFailsAsTheTestDid()
    {
        QFETCH(const QString, id);
        QFETCH(const Fault, kind);
        QFETCH(const QString, shader);
        const InjectedFault fault(kind, {.only = shader});
        const QTemporaryDir folder;
        const QString run = folder.filePath("run.json");
        QCOMPARE(Invocation({"run", "--api", "vulkan", "--device", "llvmpipe", "--tests", id, "--passes", "1",
                             "--output", run},
                            under(fault))
                     .exitStatus(),
                 1);
        const QDir report(Invocation({"bug-report", run, "--output", folder.path()}).output().trimmed());
        QVERIFY(readFile(report.filePath(shader + ".comp")).contains("void main()"));
        const QByteArray text = readFile(report.filePath("report.md"));
        QVERIFY2(text.contains("cc reproduce.c -lvulkan -lm") && text.size() < 3000, text);
        QVERIFY(readFile(report.filePath("summary.txt")).contains("gitlab.freedesktop.org/mesa"));

        const QTemporaryDir unpacked;
        QCOMPARE(QProcess::execute(CLGAUGE_CMAKE, {"-E", "chdir", unpacked.path(), CLGAUGE_CMAKE, "-E", "tar", "x",
                                                   report.filePath(report.dirName() + ".zip")}),
                 0);
        Reproduction program(readFile(unpacked.filePath(report.dirName() + "/reproduce.c")));
        QVERIFY2(program.run(under(fault)) == 1, program.output());
        QVERIFY2(program.run(vulkanEnvironment(systemLavapipe())) == 0, program.output());
    }
};

CLGAUGE_TEST(VulkanReproducerTest)

#include "vulkanreproducertest.moc"
