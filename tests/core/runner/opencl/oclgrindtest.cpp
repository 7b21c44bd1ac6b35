#include "core/platform/filecontent.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

// The simulator finds accesses out of bounds and data races, also in the shapes that only GPUs would try.
class OclgrindTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<opencl::Session> m_session;

    QString findings() const { return QString::fromUtf8(readFile(m_folder.filePath("log"))); }

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(QFileInfo(OCLGRIND_DRIVER).canonicalFilePath(), "Oclgrind");
        qputenv("OCLGRIND_DATA_RACES", "1");
        qputenv("OCLGRIND_UNIFORM_WRITES", "1");
        qputenv("OCLGRIND_CHECK_API", "1");
        qputenv("OCLGRIND_MAX_ERRORS", "3");
        qputenv("OCLGRIND_LOG", m_folder.filePath("log").toUtf8());
        m_session.emplace(loadDriver(RealDriver::Oclgrind), [](const protocol::Progress&) {});
    }

    void cleanupTestCase() { m_session.reset(); }

    void kernelsAreClean_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<qsizetype>("shapeIndex");
        // Each kernel file once or twice, since the simulator is slow. It has neither halves nor sub-groups.
        const Catalog& catalog = Catalog::builtIn();
        for (const QString& id : catalog.select({"bandwidth.read.x16",
                                                 "bandwidth.write",
                                                 "bandwidth.copy",
                                                 "bandwidth.local",
                                                 "bandwidth.image",
                                                 "fp32.x16",
                                                 "int.i16.x16",
                                                 "int.i24.x16",
                                                 "int.dot8",
                                                 "transfer",
                                                 "latency",
                                                 "blas.daxpy",
                                                 "blas.ddot",
                                                 "blas.sgemv.n",
                                                 "blas.dgemv.t",
                                                 "blas.sgemm.tn",
                                                 "blas.dgemm.nt",
                                                 "workload",
                                                 "sweep.bandwidth.4096",
                                                 "sweep.latency.4096",
                                                 "sweep.roofline.1"})) {
            if (factsOf(id).needs == Feature::SubGroups)
                continue;
            const QList<opencl::Shape> shapes = benchmarkOf(id).shapes(m_session->facts());
            for (qsizetype i = 0; i < shapes.size(); ++i)
                QTest::addRow("%s %s", qPrintable(id), qPrintable(shapes[i].name.english)) << id << i;
        }
    }

    void kernelsAreClean()
    {
        QFETCH(const QString, id);
        QFETCH(const qsizetype, shapeIndex);
        const opencl::Benchmark& benchmark = benchmarkOf(id);
        const opencl::Shape shape = benchmark.shapes(m_session->facts()).at(shapeIndex);
        // Its optimizer joins shifts of vectors into an instruction that the simulator lacks.
        qputenv("OCLGRIND_BUILD_OPTIONS", id.endsWith("bignum") ? "-cl-opt-disable" : "");
        const opencl::Amount amount = benchmark.ladder(m_session->facts(), shape).rungs.first();
        // Buffers of just the right size, so that no overrun lands in slack. One launch, checked.
        m_session->releaseMemory();
        QVERIFY_THROWS_NO_EXCEPTION(
            harness::sample(*m_session, benchmark.prepare(*m_session, shape, amount), 1, {.minimumSamples = 0}));
        QCOMPARE(findings(), QString());
    }

    // Last, because it leaves its mark in the log.
    void theSimulatorIsWatching()
    {
        const opencl::Program program = m_session->build("latency.cl");
        m_session->kernel(program, "count", {{2}, {1}}, m_session->buffer(4)).enqueue();
        QVERIFY(findings().contains("data race"));
    }
};

CLGAUGE_TEST(OclgrindTest)
#include "oclgrindtest.moc"
