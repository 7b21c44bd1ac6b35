#include "tests/core/runner/vulkan/lavapipe.h"
#include "tests/faults/faults.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// Every timed test under every fault. It goes through the catalog, so a new benchmark is covered by itself.
class VulkanSuiteTest : public QObject
{
    Q_OBJECT

protected:
    virtual QString manifest() const { return systemLavapipe(); }
    virtual bool covers(const QString& id) const { return !id.startsWith("matrix"); }

    Reading readingWith(const InjectedFault& fault, const QString& id)
    {
        if (!m_measurer) {
            m_measurer.emplace(m_facts.info.handle, [this](const protocol::Progress& progress) {
                m_suspect = progress.attempt.value_or(m_suspect);
            });
        }
        fault.applyToThisProcess();
        const vulkan::Benchmark& benchmark = *vulkanBenchmark(id);
        const protocol::Measured measured =
            m_measurer->measure({id, smallestTuning(benchmark, m_facts, benchmark.shapes(m_facts).last())});
        // A fault may have spoiled the sources that transfers share.
        if (measured.needsFreshRunner || id.startsWith("transfer"))
            m_measurer.reset();
        return measured.reading;
    }

    void addRows(bool withUnsupported = false) const
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : Catalog::of(Api::Vulkan).allIds()) {
            if (covers(id) && vulkanBenchmark(id)
                && (withUnsupported || vulkanBenchmark(id)->support(m_facts).level != harness::Support::Level::Missing))
                QTest::newRow(qPrintable(id)) << id;
        }
    }

    // With the test's own dispatches or, if it has none, its copies.
    std::pair<Reading, QStringList> observed(const QString& id)
    {
        const InjectedFault observer(Fault::Observe, {.except = {"spread", "compare", "math"}, .amount = 4096});
        const Reading reading = readingWith(observer, id);
        QStringList commands = observer.firings();
        if (!id.startsWith("transfer"))
            commands.removeAll("vkCmdCopyBuffer");
        return {reading, commands};
    }

    vulkan::DeviceFacts m_facts;
    std::optional<vulkan::Measurer> m_measurer;
    Attempt m_suspect;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(manifest(), "lavapipe and, for matrices, a recent one and a recent glslang");
        m_facts = vulkan::DeviceFacts::of(loadVulkanDriver(manifest(), vulkanFaultLayer));
    }

    void cleanupTestCase() { m_measurer.reset(); }

    void measures_data() { addRows(true); }

    void measures()
    {
        QFETCH(const QString, id);
        if (const auto support = vulkanBenchmark(id)->support(m_facts);
            support.level == harness::Support::Level::Missing) {
            QVERIFY2(id.startsWith("matrix") || id.startsWith("bf16"), qPrintable(support.reason.english));
            QSKIP(qPrintable(support.reason.english));
        }
        const auto [reading, commands] = observed(id);
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
        QVERIFY(reading.samples.size() >= 5);
        if (!id.startsWith("transfer")) {
            // A crash or a hang would be blamed on this one.
            QVERIFY2(commands.contains(m_suspect.program.section(u'.', 0, 0)), qPrintable(m_suspect.program));
        }
    }

    void noticesOneLaunchLeftUndone_data() { addRows(); }

    void noticesOneLaunchLeftUndone()
    {
        QFETCH(const QString, id);
        if (id.endsWith(".mapped"))
            QSKIP("The host does the copying itself.");
        if (vulkanBenchmark(id)->support(m_facts).level == harness::Support::Level::Missing)
            QSKIP("This driver does not offer it.");
        const QStringList commands = observed(id).second;
        QVERIFY(!commands.isEmpty());
        for (const QString& command : QSet(commands.begin(), commands.end())) {
            const bool isCopy = command.startsWith("vkCmd");
            for (const Fault kind :
                 {isCopy ? Fault::SkipTransfer : Fault::SkipLaunch, isCopy ? Fault::HalfTransfer : Fault::HalfRange}) {
                // Past the launch that is not timed, before the last, and reached even with the fewest samples.
                const int nth = static_cast<int>(commands.count(command)) / 4 + 1;
                const InjectedFault fault(kind, {.only = command, .nth = nth, .amount = 4096});
                const Reading reading = readingWith(fault, id);
                QVERIFY(fault.fired());
                CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
            }
        }
    }

    void noticesCorruptedOutput_data() { addRows(); }

    void noticesCorruptedOutput()
    {
        QFETCH(const QString, id);
        const Reading reading = readingWith(InjectedFault(Fault::WrongData), id);
        CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
        QVERIFY(reading.samples.isEmpty());
    }

    void reportsALostDevice_data() { addRows(); }

    void reportsALostDevice()
    {
        QFETCH(const QString, id);
        if (observed(id).second.isEmpty())
            QSKIP("The device takes no part.");
        const Reading reading = readingWith(InjectedFault(Fault::LoseDevice, {.amount = 4096}), id);
        CLGAUGE_COMPARE_STATUS(reading, Status::Error);
        QVERIFY(reading.note.english.startsWith("vk::Queue::submit failed with VK_ERROR_DEVICE_LOST (-4)."));
        QVERIFY(!m_measurer);
    }

    void reportsThatThereIsNoMemory_data() { addRows(); }

    void reportsThatThereIsNoMemory()
    {
        QFETCH(const QString, id);
        const Reading reading = readingWith(InjectedFault(Fault::RefuseAllocation, {.amount = 1}), id);
        CLGAUGE_COMPARE_STATUS(reading, Status::Error);
        QVERIFY2(reading.note.english.contains("VK_ERROR_OUT_OF_DEVICE_MEMORY"), qPrintable(reading.note.english));
    }

    void everyFunctionsCheckCanFail()
    {
        if (!covers("correctness"))
            return;
        QList<FunctionOutcome> outcomes;
        vulkan::Measurer measurer(m_facts.info.handle, [&](const protocol::Progress& progress) {
            if (progress.outcome)
                outcomes << *progress.outcome;
        });
        for (const QString& id : Catalog::of(Api::Vulkan).select({"correctness"})) {
            for (const bool isSkipped : {false, true}) {
                const InjectedFault fault(isSkipped ? Fault::SkipLaunch : Fault::Observe);
                fault.applyToThisProcess();
                outcomes.clear();
                measurer.measure({id});
                QVERIFY2(outcomes.size() >= 15, qPrintable(id));
                // A driver may have a few faults of its own.
                const auto failed = std::ranges::count_if(outcomes, &FunctionOutcome::hasFailed);
                QVERIFY2(isSkipped ? failed == outcomes.size() : failed <= outcomes.size() / 5, qPrintable(id));
            }
        }
    }

    void disbelievesAbsurdTimestamps()
    {
        if (!covers("latency"))
            return;
        for (const Fault kind :
             {Fault::NegativeTimes, Fault::ConstantTimes, Fault::UnwrittenTimes, Fault::ScaledTimes}) {
            const InjectedFault fault(kind);
            const Reading dispatch = readingWith(fault, "latency.dispatch");
            CLGAUGE_COMPARE_STATUS(dispatch, Status::Implausible);
        }
        // No other test asks for a time.
        const InjectedFault fault(Fault::ScaledTimes);
        for (const QString id : {"latency.roundtrip", "fp32.x1", "transfer.duplex"})
            QCOMPARE(readingWith(fault, id).status, Status::Ok);
        QVERIFY(!fault.fired());
    }

    void nbodyIsNotTimedOnAWrongRsqrt()
    {
        m_measurer.reset();
        const Reading reading = readingWith(InjectedFault(Fault::SkipLaunch, {.only = "math"}), "workload.nbody");
        QCOMPARE(reading.status, Status::WrongResult);
        QVERIFY2(reading.note.english.contains("inversesqrt"), qPrintable(reading.note.english));
    }
};

class VulkanMatrixTest : public VulkanSuiteTest
{
    Q_OBJECT

    QString manifest() const override { return vulkan::Shader::exists("matrixgemm.comp") ? newLavapipe() : QString(); }
    bool covers(const QString& id) const override { return id.startsWith("matrix"); }

private slots:
    void loadedOperandsAreRight()
    {
        const InjectedFault observer(Fault::Observe);
        observer.applyToThisProcess();
        const vulkan::Benchmark& benchmark = *vulkanBenchmark("matrix.fp16");
        const Tuning tuning = smallestTuning(benchmark, m_facts, benchmark.shapes(m_facts).at(2));
        QVERIFY(tuning.shape.mentions(Phrase::LoadedOperands));
        const Reading reading = vulkan::Measurer(m_facts.info.handle, [](const protocol::Progress&) {})
                                    .measure({"matrix.fp16", tuning})
                                    .reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
    }

    void fractionsAreANewMethod()
    {
        const auto tuningOf = [&](std::optional<int> revision) {
            const protocol::Measured measured = vulkan::Measurer(m_facts.info.handle, [](const protocol::Progress&) {
                                                }).measure({.id = "matrix.hgemm", .revision = revision});
            QTest::qCompare(measured.reading.status, Status::Ok, "status", "ok", __FILE__, __LINE__);
            return measured.tuning.value_or(Tuning{});
        };
        const InjectedFault observer(Fault::Observe);
        observer.applyToThisProcess();
        const Tuning now = tuningOf({});
        QVERIFY(now.shape.mentions(Phrase::RandomFractions));
        QCOMPARE(now.shapeRevision, fractionsRevision);
        const Tuning before = tuningOf(fractionsRevision - 1);
        QVERIFY(!before.shape.mentions(Phrase::RandomFractions));
        QCOMPARE(before.shapeRevision, 1);
    }

    // Those for cards are too large to compile on a CPU, so this is their shader at the smallest size.
    void theLeanProductIsRight()
    {
        const vulkan::Benchmark& benchmark = *vulkanBenchmark("matrix.hgemm");
        vulkan::Shape shape = benchmark.shapes(m_facts).last();
        shape.defines.insert(harness::define::depth, 32);
        vulkan::Session session(m_facts.info.handle, [](const protocol::Progress&) {});
        const auto failureUnder = [&](Fault kind) {
            const InjectedFault fault(kind, {.only = "matrixlean"});
            fault.applyToThisProcess();
            return harness::failureIn(
                &session, [&] { harness::sample(session, benchmark.prepare(session, shape, {128}), 1, {}); });
        };
        QVERIFY(!failureUnder(Fault::Observe));
        QCOMPARE(failureUnder(Fault::HalfRange).value().status, Status::WrongResult);
    }
};

CLGAUGE_TEST(VulkanSuiteTest)
CLGAUGE_TEST(VulkanMatrixTest)

#include "vulkansuitetest.moc"
