#include "core/reproducer/cprogram.h"
#include "core/reproducer/literals.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/faults/faults.h"
#include "tests/support/reproduction.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>

using namespace clgauge;
using namespace clgauge::test;

// Goes through the catalog, so a new benchmark is covered by itself.
class ReproducerTest : public QObject
{
    Q_OBJECT

    // Nothing has been built or measured, as after a crash.
    QByteArray reproducerOf(const QString& id)
    {
        const protocol::Inspected inspected = m_measurer->inspect({id, smallestTuning(benchmarkOf(id), m_device)});
        const QByteArray body = inspected.contents.value(0).unpacked().value_or(QByteArray());
        return body.isEmpty() ? body : reproducer::headed(body, {}, Api::OpenCl, id);
    }

    bool launchesOurKernels(const TestInfo& test) const
    {
        const auto* benchmark = dynamic_cast<const opencl::Benchmark*>(opencl::suiteOf(nullptr).find(test.id));
        const auto isWithin = [&](const QString& group) { return metric::isWithin(test.id, group); };
        return benchmark
               && benchmark->support(opencl::DeviceFacts::of(m_device)).level == opencl::Support::Level::Present
               && std::ranges::none_of(
                   std::array{"transfer", "sweep.transfer", "latency.map", "latency.unmap", "clblast"}, isWithin);
    }

    cl::Device m_device;
    std::optional<opencl::Measurer> m_measurer;
    Vendors m_vendors;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_device = loadDriver(RealDriver::Pocl);
        m_vendors.addPocl();
        m_measurer.emplace(m_device, [](const protocol::Progress&) {});
    }

    void cleanupTestCase() { m_measurer.reset(); }

    void everyTestOfOurKernelsHasOne()
    {
        for (const TestInfo& test : Catalog::builtIn().tests()) {
            if (launchesOurKernels(test))
                QVERIFY2(!reproducerOf(test.id).isEmpty(), qPrintable(test.id));
        }
        QVERIFY(reproducerOf("clblast.sgemm").isEmpty());
    }

    // A family's widths and sizes differ only in numbers.
    void passesUnlessAKernelIsSkipped_data()
    {
        QTest::addColumn<QString>("id");
        QSet<QString> families;
        for (const TestInfo& test : Catalog::builtIn().tests()) {
            if (launchesOurKernels(test) && !families.contains(metric::family(test.id))) {
                families << metric::family(test.id);
                QTest::newRow(qPrintable(test.id)) << test.id;
            }
        }
    }

    void passesUnlessAKernelIsSkipped()
    {
        QFETCH(const QString, id);
        const QByteArray source = reproducerOf(id);
        Reproduction program(source);
        QVERIFY2(program.run(m_vendors.environment()) == 0, program.output());
        const QString unit = Catalog::builtIn().find(id)->unit.symbol;
        QVERIFY2(QString(program.output()).contains(QRegularExpression(R"(Time: \d\S* ms.* That is \d\S* )" + unit)),
                 program.output());

        const QString lastKernel = QString(source).section("setUp(", -1).section(u'"', 1, 1);
        const InjectedFault skipping(Fault::SkipLaunch, {.only = lastKernel});
        QCOMPARE(program.run(skipping.environment(m_vendors.environment())), 1);
        QVERIFY(skipping.fired());
        QVERIFY2(QString(program.output()).contains(QRegularExpression(R"(WRONG at .*expected .*found)")),
                 program.output());
    }

    void seesASpoiledCompilerAndChoosesItsDevice()
    {
        Reproduction program(reproducerOf("bandwidth.read.x4"));
        QCOMPARE(program.run(InjectedFault(Fault::ShortLoops).environment(m_vendors.environment())), 1);
        QVERIFY2(program.output().contains("WRONG at tally"), program.output());
        QCOMPARE(program.run(InjectedFault(Fault::FailBuild).environment(m_vendors.environment())), 1);
        QVERIFY2(program.output().contains("injected fault"), program.output());

        QCOMPARE(program.run(m_vendors.environment(), {"0"}), 0);
        QCOMPARE(program.run(m_vendors.environment(), {"Portable"}), 0);
        QCOMPARE(program.run(m_vendors.environment(), {"1"}), 2);
    }

    void anyDataAndAnyTextArriveWhole()
    {
        QRandomGenerator random(7);
        const QString text = "\"; */ ?\?/\n\\\t%s %1 \x01" + QString("7 ёж 中\\");
        reproducer::CProgram code(Api::OpenCl);
        code.define("int", "timesDispatch", "0");
        code.include("reduced");
        QByteArray expected = text.toUtf8();
        const auto print = [&](const QString& statement) {
            code.addStep(reproducer::CProgram::Phase::Check, statement);
        };
        print("fputs(" + code.source(text) + ", stdout)");
        for (int round = 0; round < 40; ++round) {
            QByteArray bytes;
            for (int piece = 0; piece < round % 8; ++piece) {
                QByteArray period(random.bounded(1, 90), 0);
                std::ranges::generate(period, [&] { return static_cast<char>(random.bounded(256)); });
                bytes += period.repeated(random.bounded(1, 200)) + bytes.left(random.bounded(100));
            }
            print(QString("fwrite(%1.bytes, 1, %1.size, stdout) /* %2 */").arg(code.data(bytes)).arg(round));
            expected += bytes;
        }
        Reproduction program(reproducer::headed(code.body(), {.name = text}, Api::OpenCl, text));
        QVERIFY2(program.run(m_vendors.environment()) == 0, program.output());
        QVERIFY(program.output().contains(expected));
        QVERIFY(reproducer::stretchesLiteral(QByteArray("0123456789ab").repeated(1 << 20)).size() < 100);
    }
};

CLGAUGE_TEST(ReproducerTest)
#include "reproducertest.moc"
