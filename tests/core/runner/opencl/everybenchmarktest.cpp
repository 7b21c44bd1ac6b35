#include "core/model/notes/release1text.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// Goes through the list, so a new benchmark is covered by itself.
class EveryBenchmarkTest : public QObject
{
    Q_OBJECT

    protocol::Measured measure(const QString& id)
    {
        return m_measurer->measure({id, smallestTuning(benchmarkOf(id), m_device)});
    }

    Reading readingWith(const InjectedFault& fault, const QString& id)
    {
        fault.applyToThisProcess();
        return measure(id).reading;
    }

    static void expectCaught(const InjectedFault& fault, const Reading& reading)
    {
        QVERIFY(fault.fired());
        QVERIFY2(reading.status == Status::WrongResult,
                 qPrintable(fault.firings().first() + " went unnoticed: " + idOf(reading.status) + ' '
                            + reading.note.english));
        QVERIFY(reading.samples.isEmpty());
        QVERIFY2(reading.note.english.contains(QRegularExpression(R"(\[\d+\].*expected .+, found .+)")),
                 qPrintable(reading.note.english));
    }

    // A test's own kernels; or, if it has none, its transfers.
    static QStringList timedCommands(QStringList observed)
    {
        // What comes less often than the samples only sets things up.
        observed.removeIf([all = observed](const QString& name) {
            return name == "spread" || name == "compare" || name == "calls" || all.count(name) < 5;
        });
        QStringList kernels = observed;
        kernels.removeIf([](const QString& name) { return name.startsWith("clEnqueue"); });
        return kernels.isEmpty() ? observed : kernels;
    }

    cl::Device m_device;
    std::optional<opencl::Measurer> m_measurer;
    QList<Attempt> m_attempts;

    static QStringList timedIds()
    {
        QStringList ids = Catalog::builtIn().allIds();
        ids.removeIf([](const QString& id) { return Catalog::builtIn().find(id)->unit.isOfConformance(); });
        return ids;
    }

    QStringList supportedIds() const
    {
        const auto facts = opencl::DeviceFacts::of(m_device);
        QStringList ids = timedIds();
        ids.removeIf(
            [&](const QString& id) { return benchmarkOf(id).support(facts).level != opencl::Support::Level::Present; });
        return ids;
    }

    QStringList commandsOf(const QString& id)
    {
        const InjectedFault observer(Fault::Observe, {.amount = 4096});
        readingWith(observer, id);
        return timedCommands(observer.firings());
    }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_device = loadDriver(RealDriver::Pocl);
        m_measurer.emplace(m_device, [this](const protocol::Progress& progress) {
            if (progress.attempt)
                m_attempts << *progress.attempt;
        });
    }

    void cleanupTestCase() { m_measurer.reset(); }

    void hasEveryMetricOfTheEightGroups()
    {
        const Catalog& catalog = Catalog::builtIn();
        const QMap<QString, qsizetype> counts{{"bandwidth", 9}, {"fp16", 6},      {"fp32", 5},    {"fp64", 5},
                                              {"int", 26},      {"transfer", 10}, {"latency", 5}, {"blas", 18}};
        for (const auto& [group, count] : counts.asKeyValueRange())
            QCOMPARE(catalog.select({group}).size(), count);
        for (const TestInfo& test : catalog.tests()) {
            QCOMPARE(catalog.find(test.id), &test);
            QVERIFY2(!test.title.isEmpty() && test.description.endsWith(u'.'), qPrintable(test.id));
        }
    }

    // Runs of 1.0.0 know a shape by its English name alone.
    void shapesHaveKeysOfTheirOwn()
    {
        opencl::DeviceFacts facts = opencl::DeviceFacts::of(m_device);
        facts.nvidiaComputeCapability = 90;
        for (const QString& id : timedIds()) {
            QSet<QString> keys;
            const QList<opencl::Shape> shapes = benchmarkOf(id).shapes(facts);
            for (const opencl::Shape& shape : shapes) {
                keys << shape.name.key();
                if (shape.since == 1 && !id.startsWith("bf16"))
                    QCOMPARE(readRelease1Text(shape.name.english).key(), shape.name.key());
            }
            QCOMPARE(keys.size(), shapes.size());
        }
    }

    void measures_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : timedIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void measures()
    {
        QFETCH(const QString, id);
        m_attempts.clear();
        const InjectedFault observer(Fault::Observe, {.amount = 4096});
        const Reading reading = readingWith(observer, id);
        if (benchmarkOf(id).support(opencl::DeviceFacts::of(m_device)).level != opencl::Support::Level::Present
            && (reading.status == Status::Unsupported || reading.status == Status::BuildFailed)) {
            QVERIFY(!reading.note.english.isEmpty());
            return;
        }
        CLGAUGE_COMPARE_STATUS(reading, Status::Ok);
        QVERIFY(reading.samples.size() >= 5);
        QVERIFY(
            std::ranges::all_of(reading.samples, [](double sample) { return std::isfinite(sample) && sample > 0; }));
        QVERIFY(!timedCommands(observer.firings()).isEmpty());
        if (!m_attempts.isEmpty()) {
            // A failure would be blamed on this one.
            QVERIFY2(m_attempts.last().program != "pattern.cl", qPrintable(m_attempts.last().kernel));
        }
    }

    void noticesOneLaunchLeftUndone_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("wholly");
        for (const QString& id : supportedIds()) {
            QTest::addRow("%s skipped", qPrintable(id)) << id << true;
            QTest::addRow("%s halved", qPrintable(id)) << id << false;
        }
    }

    void noticesOneLaunchLeftUndone()
    {
        QFETCH(const QString, id);
        QFETCH(const bool, wholly);
        const QStringList commands = commandsOf(id);
        QVERIFY(!commands.isEmpty());
        for (const QString& command : QSet(commands.begin(), commands.end())) {
            const Fault ofKernel = wholly ? Fault::SkipLaunch : Fault::HalfRange;
            const Fault ofTransfer = wholly ? Fault::SkipTransfer : Fault::HalfTransfer;
            // Past the launch that is not timed, before the last, and reached even with the fewest samples.
            const int nth = static_cast<int>(commands.count(command)) / 4 + 1;
            const InjectedFault fault(command.startsWith("clEnqueue") ? ofTransfer : ofKernel,
                                      {.only = command, .nth = nth, .amount = 4096});
            expectCaught(fault, readingWith(fault, id));
        }
    }

    void noticesCorruptedOutput_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : supportedIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void noticesCorruptedOutput()
    {
        QFETCH(const QString, id);
        const InjectedFault fault(Fault::WrongData);
        expectCaught(fault, readingWith(fault, id));
    }
};

CLGAUGE_TEST(EveryBenchmarkTest)
#include "everybenchmarktest.moc"
