#include "core/runner/opencl/suite/shared/checks.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::opencl;
using namespace clgauge::test;

namespace {

constexpr Define pace{"PACE"};

// Takes exactly as long as its shape's pace says, in items a millisecond, and keeps a diary: reset, launch, check.
class Scripted : public Benchmark
{
public:
    explicit Scripted(const QList<int>& speeds, Ladder ladder = {.rungs = {{1}, {10}, {100}, {1000}, {10'000}}})
        : Benchmark({"scripted", "Scripted", "Does nothing.", Unit::megaitemsPerSecond(), 2})
        , m_ladder(std::move(ladder))
    {
        for (const int speed : speeds)
            m_shapes << Shape{
                .name = SavedText(QString::number(speed)), .defines = {{pace, speed}}, .since = speed > 5000 ? 2 : 1};
    }

    QList<Shape> shapes(const DeviceFacts&) const override { return m_shapes; }
    Ladder ladder(const DeviceFacts&, const Shape&) const override { return m_ladder; }
    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session&, const Shape& shape, Amount amount) const override
    {
        sizes << amount.size;
        return {.reset = [this] { diary += u'r'; },
                .launch = [this] { diary += u'l'; },
                .check =
                    [=, this](int) {
                        diary += u'c';
                        if (shape[pace] < 0)
                            failAt("y", 0, 1, 1, 0);
                    },
                .review = [=](double) { return 1e-3 * static_cast<double>(amount.size) / shape[pace]; }};
    }

    mutable QString diary;
    mutable QList<qint64> sizes;

private:
    QList<Shape> m_shapes;
    Ladder m_ladder;
};

} // namespace

class TunerTest : public QObject
{
    Q_OBJECT

    protocol::Measured measure(const Benchmark& benchmark, const std::optional<Tuning>& tuning = {},
                               std::optional<int> revision = {}) const
    {
        return opencl::Measurer(m_device, [](const protocol::Progress&) {})
            .measure(benchmark, {.tuning = tuning, .revision = revision});
    }

    Tuning tuningOf(const Benchmark& benchmark) const { return measure(benchmark).tuning.value_or(Tuning{}); }

    cl::Device m_device;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_device = loadDriver(RealDriver::Pocl);
    }

    void takesTheFirstRungThatLastsLongEnough()
    {
        const Scripted benchmark({200});
        const protocol::Measured measured = measure(benchmark);
        QCOMPARE(benchmark.sizes, (QList<qint64>{1, 1000, 1000}));
        QCOMPARE(measured.reading.median(), 0.2);
    }

    void climbsToThePreferredSizeUnlessALaunchWouldTakeTooLong()
    {
        const Ladder ladder{.rungs = {{1}, {10}, {100}, {1000}, {10'000}}, .preferredSize = 10'000};
        QCOMPARE(tuningOf(Scripted({200}, ladder)).size, 10'000);
        QCOMPARE(tuningOf(Scripted({2}, ladder)).size, 100);
    }

    void keepsTheBestShapeAndEveryFigure()
    {
        const Tuning tuning = tuningOf(Scripted({100, 300, 200}));
        QCOMPARE(tuning.shape.english, "300");
        QCOMPARE(tuning.trials.size(), 3);
        QCOMPARE(tuning.trials[2].value.value_or(0), 0.2);
    }

    void aNearTieGoesToTheEarlierShape() { QCOMPARE(tuningOf(Scripted({1000, 1005})).shape.english, "1000"); }

    void aWrongShapeIsNotHiddenByARightOne()
    {
        const Scripted benchmark({100, -1, 300});
        const protocol::Measured first = measure(benchmark);
        CLGAUGE_COMPARE_STATUS(first.reading, Status::WrongResult);
        QVERIFY(first.reading.note.english.endsWith("The shape was \"-1\"."));
        QCOMPARE(first.tuning.value_or(Tuning{}).trials.value(1).status, Status::WrongResult);
        QCOMPARE(first.tuning.value_or(Tuning{}).shapeRevision, 1);
        QCOMPARE(measure(benchmark, first.tuning).reading.status, Status::WrongResult);
    }

    void anOlderRevisionLeavesOutLaterShapes()
    {
        const Scripted benchmark({100, 6000});
        QCOMPARE(tuningOf(benchmark).shapeRevision, 2);
        const Tuning older = measure(benchmark, {}, 1).tuning.value_or(Tuning{});
        QCOMPARE(older.shape.english, "100");
        QCOMPARE(older.shapeRevision, 1);
    }

    void laterPassesReuseTheChoice()
    {
        const Scripted benchmark({100, 300});
        QCOMPARE(measure(benchmark, Tuning{SavedText("100"), 10, 1, 1}).reading.median(), 0.1);
        QCOMPARE(benchmark.sizes, QList<qint64>{10});
    }

    void everyLaunchLiesBetweenAResetAndACheck()
    {
        const Scripted benchmark({100, 300});
        measure(benchmark);
        QVERIFY2(benchmark.diary.contains(QRegularExpression("^(rlc){6,}$")), qPrintable(benchmark.diary));
    }

    void announcesTheBuildAndTheFirstLaunch()
    {
        QList<Attempt> attempts;
        int signsOfLife = 0;
        opencl::Measurer measurer(m_device, [&](const protocol::Progress& progress) {
            if (progress.attempt)
                attempts << *progress.attempt;
            else
                ++signsOfLife;
        });
        const Reading reading = measurer.measure({"fp32.x4", smallestTuning(benchmarkOf("fp32.x4"), m_device)}).reading;
        QCOMPARE(attempts.size(), 2);
        QCOMPARE(attempts[0].source, opencl::kernelSource("floatpeak.cl"));
        QVERIFY(!attempts[0].source.contains("#include"));
        QVERIFY(attempts[1].options.contains("-DWIDTH=4"));
        QCOMPARE(attempts[1].kernel, "floatPeak");
        QCOMPARE(attempts[1].globalSize, QList<qint64>{16});
        QCOMPARE(attempts[1].localSize, QList<qint64>{8});
        QCOMPARE(attempts[1].arguments, "64 bytes, 3, -1");
        QVERIFY(signsOfLife >= reading.samples.size());
    }

    void saysNothingWhileTheClockRuns()
    {
        int messages = 0;
        Session session(m_device, [&](const protocol::Progress&) { ++messages; });
        QList<int> sentByLaunch;
        const auto launch = [&] {
            const int before = messages;
            session.announcer().announce(Attempt{});
            sentByLaunch << messages - before;
        };
        harness::sample(session, {[] {}, launch, [](int) {}}, 1, {.minimumSamples = 2});
        QCOMPARE(sentByLaunch, (QList{1, 0, 0}));
    }

    void clocksHaveSettledWhenTheRateStopsRising()
    {
        const QList<double> idle(9, 10);
        QVERIFY(!harness::hasSettled(idle));
        QVERIFY(!harness::hasSettled(idle + QList<double>{5, 2, 1, 1, 1, 1}));
        QVERIFY(harness::hasSettled(idle + QList<double>{5, 2, 1, 1, 1.3, 1, 0.99}));
    }

    void laddersStayWithinTheDevicesMemory()
    {
        DeviceFacts facts;
        facts.maxAllocation = 64 * mebibyte;
        facts.memoryBudget = 256 * mebibyte;
        QCOMPARE(Ladder::ofBytes(facts, kibibyte, gibibyte, 1).rungs.last().size, 64 * mebibyte);
        QCOMPARE(Ladder::ofBytes(facts, kibibyte, gibibyte, 3).rungs.last().size, 32 * mebibyte);
    }
};

CLGAUGE_TEST(TunerTest)
#include "tunertest.moc"
