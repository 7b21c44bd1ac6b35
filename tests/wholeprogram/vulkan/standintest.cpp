#include "core/drivers/vulkanmanifests.h"
#include "core/model/json/runjson.h"
#include "core/model/metricid.h"
#include "core/platform/filecontent.h"
#include "core/report/buildreport.h"
#include "tests/core/runner/vulkan/lavapipe.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// The real RADV on a stand-in for an RX 7900 XTX, where everything compiles and nothing executes. CTest preloads the
// stand-in into this process, and so into those that it starts.
class StandInTest : public QObject
{
    Q_OBJECT

    const QString m_mesa = qEnvironmentVariable("CLGAUGE_STAND_INS");
    QTemporaryDir m_folder;

    QString manifest() const { return m_mesa + "/usr/share/vulkan/icd.d/radeon_icd.json"; }

    Run measured(const QString& tests) const
    {
        const QString path = m_folder.filePath("run.json");
        Invocation({"run", "--api", "vulkan", "--driver", manifest(), "--device", "navi31", "--tests", tests,
                    "--passes", "1", "--output", path})
            .exitStatus();
        return runFromJson(readFile(path));
    }

private slots:
    void initTestCase() { CLGAUGE_NEED(m_mesa, "Mesa's stand-ins"); }

    void theKernelTellsThePeaks()
    {
        const Run run = measured("latency.roundtrip");
        QCOMPARE(run.system.board.kernelDriver, "amdgpu");
        QCOMPARE(run.system.board.memoryType, "GDDR6");
        QCOMPARE(run.system.board.amdArchitecture, 0x1100);
        QCOMPARE(qRound(run.capabilities.peakOf("fp32").value_or(0)), qRound(0.256 * 96 * run.device.clockMhz));
        QVERIFY(run.device.clockMhz > 2000);
        QCOMPARE(qRound(run.capabilities.peakOf("bandwidth.read").value_or(0) / 10), 96);
    }

    void noTestComesOutOk()
    {
        const Run run = measured(Catalog::of(Api::Vulkan).allIds().join(u','));
        QCOMPARE(run.results.size(), Catalog::of(Api::Vulkan).allIds().size());
        for (const TestResult& result : run.results) {
            const bool mayLack =
                metric::isWithinAny(result.id, {"matrix", "bf16"}) && result.status() == Status::Unsupported;
            QVERIFY2(result.status() == Status::WrongResult || mayLack,
                     qPrintable(result.id + ": " + idOf(result.status()) + ". " + result.note().english));
        }
        QCOMPARE(Overview::of(run, Catalog::builtIn()).level, Health::Level::Failing);
        const QString post = Invocation({"show", m_folder.filePath("run.json"), "--format", "markdown"}).output();
        QVERIFY2(post.contains("(navi31)") && post.contains("failed") && !post.contains("Healthy"), qPrintable(post));
        // Its queues are not those of earlier revisions.
        QCOMPARE(run.find("fp32.x1")->tuning.value().shapeRevision, vulkanQueuesRevision);
    }

    void itIsNeverStable()
    {
        Invocation clgauge(
            {"stability", "--api", "vulkan", "--driver", manifest(), "--device", "navi31", "--minutes", "0.05"});
        QVERIFY2(clgauge.exitStatus() == 1 && clgauge.output().contains("Not stable"), qPrintable(clgauge.output()));
    }

    void everyShapeCompiles()
    {
        // The package's own manifest names the library where it would be installed.
        writeFile(m_folder.filePath("radv.json"), manifestOf(driversAt({manifest()}).first()));
        vulkan::Session session(loadVulkanDriver(m_folder.filePath("radv.json"), {}), [](const protocol::Progress&) {});
        const vulkan::DeviceFacts& facts = session.facts();
        QVERIFY(!(facts.info.queueFamilies[session.device().compute.family].queueFlags & vk::QueueFlagBits::eGraphics));
        QVERIFY(session.device().uploads != session.device().downloads);

        for (const QString& id : Catalog::of(Api::Vulkan).allIds()) {
            const vulkan::Benchmark* benchmark = vulkanBenchmark(id);
            if (!benchmark || id.startsWith("transfer")
                || benchmark->support(facts).level == harness::Support::Level::Missing)
                continue;
            bool hasCleanShape = false;
            for (const vulkan::Shape& shape : benchmark->shapes(facts)) {
                const CodeRecord code =
                    benchmark->inspect(session, {id, smallestTuning(*benchmark, facts, shape)}).record;
                QVERIFY2(!code.kernels.isEmpty() && code.kernels.last().registers > 0,
                         qPrintable(id + ", " + shape.name.english));
                hasCleanShape |= shape.suits(facts) && shape.use != vulkan::Shape::Use::Fallback
                                 && code.kernels.last().spillBytes == 0;
            }
            QVERIFY2(hasCleanShape, qPrintable(id));
        }
    }
};

CLGAUGE_TEST(StandInTest)

#include "standintest.moc"
