#include "core/runner/opencl/suite/shared/pattern.h"
#include "tests/core/runner/opencl/drivers.h"
#include "tests/support/testmain.h"

using namespace clgauge;
using namespace clgauge::test;

class MisbehaviourTest : public QObject
{
    Q_OBJECT

    protocol::Measured measureSmall(const QString& id) const
    {
        return measureAfresh(m_device, id, smallestTuning(benchmarkOf(id), m_device));
    }

    cl::Device m_device;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_device = loadDriver(RealDriver::Pocl);
    }

    void doublesThatDoNotBuildCostOnlyTheirTests()
    {
        const InjectedFault fault(Fault::FailDoubleBuild);
        fault.applyToThisProcess();
        const protocol::Measured doubles = measureAfresh(m_device, "fp64.x1");
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(doubles.reading, Status::BuildFailed);
        QVERIFY(doubles.reading.note.english.contains("advertised, but does not build"));
        QVERIFY(doubles.reading.log.contains("injected_missing_double"));
        QVERIFY(!doubles.needsFreshRunner);
        const Reading floats = measureSmall("fp32.x1").reading;
        CLGAUGE_COMPARE_STATUS(floats, Status::Ok);
    }

    void loopsCutShortAreWrong_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("kernel");
        QTest::newRow("floats") << "fp32.x4"
                                << "floatPeak";
        QTest::newRow("bytes") << "int.i8.x1"
                               << "intPeak";
        QTest::newRow("dot8") << "int.dot8"
                              << "dotPeak";
        QTest::newRow("read") << "bandwidth.read.x4"
                              << "readMemory";
        QTest::newRow("write") << "bandwidth.write"
                               << "writeMemory";
        QTest::newRow("local") << "bandwidth.local"
                               << "readLocal";
        QTest::newRow("image") << "bandwidth.image"
                               << "readImage";
        QTest::newRow("dot") << "blas.sdot"
                             << "dotParts";
        QTest::newRow("gemv") << "blas.sgemv.t"
                              << "gemvT";
    }

    void loopsCutShortAreWrong()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, kernel);
        const InjectedFault fault(Fault::ShortLoops, {.only = kernel});
        fault.applyToThisProcess();
        const Reading reading = measureAfresh(m_device, id).reading;
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
    }

    void oneWrongElementIsFoundAndNamed_data()
    {
        QTest::addColumn<qint64>("index");
        for (const qint64 index : {0, 7, 4016, 2047, 2048, 54321, 99999})
            QTest::addRow("%lld", index) << index;
    }

    void oneWrongElementIsFoundAndNamed()
    {
        QFETCH(const qint64, index);
        const qint64 count = 100'000;
        opencl::Session session(m_device, [](const protocol::Progress&) {});
        const cl::Buffer buffer = session.buffer(4 * count);
        const std::vector<cl_uint> period = opencl::randomWords(5);
        opencl::fillPeriodic(session, buffer, count, period);
        const auto note = [&]() -> QString {
            try {
                opencl::expectPeriodic(session, "y", buffer, count, period);
                return {};
            } catch (const opencl::Failure& failure) {
                return failure.message();
            }
        };
        QCOMPARE(note(), QString());

        const cl_uint right = period[index % period.size()];
        const cl_uint wrong = right ^ 1;
        session.queue().enqueueWriteBuffer(buffer, CL_TRUE, 4 * index, 4, &wrong);
        QCOMPARE(note(), QString("At y[%1] of 100000: expected %2, found %3.").arg(index).arg(right).arg(wrong));
    }

    void aComparisonThatDidNotRunProvesNothing()
    {
        for (const Fault kind : {Fault::SkipLaunch, Fault::HalfRange}) {
            const InjectedFault fault(kind, {.only = "compare", .nth = 3});
            fault.applyToThisProcess();
            const Reading reading = measureSmall("bandwidth.copy").reading;
            QVERIFY(fault.fired());
            CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
        }
    }

    void falseEventTimesAreImplausible_data()
    {
        QTest::addColumn<Fault>("kind");
        QTest::addColumn<double>("amount");
        QTest::newRow("negative") << Fault::NegativeTimes << 0.0;
        QTest::newRow("constant") << Fault::ConstantTimes << 0.0;
        QTest::newRow("unwritten") << Fault::UnwrittenTimes << 0.0;
        QTest::newRow("fast") << Fault::ScaledTimes << 1000.0;
        QTest::newRow("slow") << Fault::ScaledTimes << 1 / 42.0;
    }

    void falseEventTimesAreImplausible()
    {
        QFETCH(const Fault, kind);
        QFETCH(const double, amount);
        const InjectedFault fault(kind, {.amount = amount});
        fault.applyToThisProcess();
        const Reading dispatch = measureAfresh(m_device, "latency.dispatch").reading;
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(dispatch, Status::Implausible);
        QVERIFY(dispatch.note.english.contains(QRegularExpression(R"(queued \d+, start \d+, end \d+)")));
        const Reading roundTrip = measureAfresh(m_device, "latency.roundtrip").reading;
        CLGAUGE_COMPARE_STATUS(roundTrip, Status::Ok);
    }

    void aWriteThatIsPutOffHasNoRate_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"transfer.write.pageable", "transfer.write.file"})
            QTest::newRow(id) << id;
    }

    void aWriteThatIsPutOffHasNoRate()
    {
        QFETCH(const QString, id);
        const InjectedFault fault(Fault::LazyWrite);
        fault.applyToThisProcess();
        const Reading reading = measureAfresh(m_device, id).reading;
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(reading, Status::WrongResult);
        QVERIFY(reading.note.english.contains("belatedly copied"));
        QVERIFY(reading.samples.isEmpty());
    }

    void aTransferFasterThanMemoryIsZeroCopy()
    {
        opencl::Session session(m_device, [](const protocol::Progress&) {});
        const opencl::Benchmark& transfer = benchmarkOf("transfer.write.pageable");
        const opencl::Job job = transfer.prepare(session, transfer.shapes(session.facts()).first(), {1 << 20});
        const auto statusAt = [&](double gigabytesPerSecond) {
            try {
                job.review((1 << 20) / (gigabytesPerSecond * 1e9));
                return Status::Ok;
            } catch (const opencl::Failure& failure) {
                return failure.status;
            }
        };
        QCOMPARE(statusAt(99), Status::Ok);
        QCOMPARE(statusAt(501), Status::ZeroCopy);
    }

    void aRefusedAllocationGivesWayToASmallerOne_data()
    {
        QTest::addColumn<Fault>("kind");
        QTest::addColumn<QString>("id");
        for (const Fault kind : {Fault::RefuseAllocation, Fault::RefuseAllocationLate}) {
            for (const char* id : {"bandwidth.copy", "transfer.read.pinned"})
                QTest::addRow("%s %s", qPrintable(idOf(kind)), id) << kind << id;
        }
    }

    void aRefusedAllocationGivesWayToASmallerOne()
    {
        QFETCH(const Fault, kind);
        QFETCH(const QString, id);
        const InjectedFault fault(kind, {.amount = 3 << 20});
        fault.applyToThisProcess();
        Tuning earlier = smallestTuning(benchmarkOf(id), m_device);
        earlier.size = 8 << 20;
        const protocol::Measured measured = measureAfresh(m_device, id, earlier);
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(measured.reading, Status::Ok);
        QVERIFY(measured.tuning.value_or(earlier).size <= 2 << 20);
        QVERIFY(measured.reading.note.english.contains("CL_MEM_OBJECT_ALLOCATION_FAILURE"));
    }

    void refusingEveryAllocationIsAnError()
    {
        const InjectedFault fault(Fault::RefuseAllocation, {.amount = 1});
        fault.applyToThisProcess();
        const Reading reading = measureAfresh(m_device, "bandwidth.copy").reading;
        CLGAUGE_COMPARE_STATUS(reading, Status::Error);
        QCOMPARE(reading.note.english, "clCreateBuffer failed with CL_MEM_OBJECT_ALLOCATION_FAILURE (-4).");
    }

    void aRefusedWorkGroupGivesWayToAnotherShape_data()
    {
        QTest::addColumn<Fault>("kind");
        QTest::newRow("CL_INVALID_WORK_GROUP_SIZE") << Fault::RefuseWorkGroup;
        QTest::newRow("CL_OUT_OF_RESOURCES") << Fault::RefuseResources;
    }

    void aRefusedWorkGroupGivesWayToAnotherShape()
    {
        QFETCH(const Fault, kind);
        const InjectedFault fault(kind, {.amount = 1});
        fault.applyToThisProcess();
        const protocol::Measured measured = measureAfresh(m_device, "fp32.x4");
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(measured.reading, Status::Ok);
        QVERIFY(measured.reading.note.english.contains(QTest::currentDataTag()));
        QVERIFY(measured.tuning.value_or(Tuning{}).shape.english.endsWith("groups of 1"));
    }

    void onlyDispatchNeedsAProfilingQueue()
    {
        const InjectedFault fault(Fault::RefuseProfiling);
        fault.applyToThisProcess();
        const Reading roundTrip = measureAfresh(m_device, "latency.roundtrip").reading;
        CLGAUGE_COMPARE_STATUS(roundTrip, Status::Ok);
        QVERIFY(!fault.fired());
        const Reading dispatch = measureAfresh(m_device, "latency.dispatch").reading;
        CLGAUGE_COMPARE_STATUS(dispatch, Status::Unsupported);
        QVERIFY(dispatch.note.english.contains("clCreateCommandQueue failed with CL_INVALID_QUEUE_PROPERTIES"));
    }

    void aLostDeviceIsAnErrorAndSpoils()
    {
        const InjectedFault fault(Fault::LoseDevice, {.nth = 3});
        fault.applyToThisProcess();
        const protocol::Measured measured = measureSmall("fp32.x4");
        QVERIFY(fault.fired());
        CLGAUGE_COMPARE_STATUS(measured.reading, Status::Error);
        QVERIFY(measured.reading.note.english.contains("failed with CL_OUT_OF_RESOURCES"));
        QVERIFY(measured.needsFreshRunner);
    }
};

CLGAUGE_TEST(MisbehaviourTest)
#include "misbehaviourtest.moc"
