#include "core/runner/opencl/runtime/cl.h"
#include "tests/faults/faults.h"
#include "tests/support/testmain.h"

#include <numeric>

using namespace clgauge::test;

// Other tests trust the layer to do what it says, and no more.
class LayerTest : public QObject
{
    Q_OBJECT

    static constexpr size_t words = 64;
    static constexpr size_t bytes = words * sizeof(cl_int);

    cl::Program build(const std::string& type) const
    {
        cl::Program program(m_context, "__kernel void count(__global int* out, int n) {\n"
                                       "    for (int i = 0; i < n; ++i) out[get_global_id(0)] += (T)1;\n}");
        program.build(("-DT=" + type).c_str());
        return program;
    }

    cl::Buffer zeros() const
    {
        std::vector<cl_int> values(words);
        return cl::Buffer(m_context, CL_MEM_COPY_HOST_PTR, bytes, values.data());
    }

    int sumOf(const cl::Buffer& buffer) const
    {
        std::vector<cl_int> values(words);
        m_queue.enqueueReadBuffer(buffer, CL_TRUE, 0, bytes, values.data());
        return std::reduce(values.begin(), values.end());
    }

    // The rounds of three launches of 64 work-items with 32 each, or the code of the call that failed.
    int countRounds(const std::string& type) const
    {
        try {
            const cl::Buffer out = zeros();
            cl::Kernel kernel(build(type), "count");
            kernel.setArg(0, out);
            kernel.setArg(1, 32);
            for (int launch = 0; launch < 3; ++launch)
                m_queue.enqueueNDRangeKernel(kernel, cl::NullRange, words, 8);
            return sumOf(out);
        } catch (const cl::Error& error) {
            return error.err();
        }
    }

    int roundsWith(Fault kind, const FaultOptions& options = {}, const std::string& type = "int") const
    {
        const InjectedFault fault(kind, options);
        fault.applyToThisProcess();
        return countRounds(type);
    }

    Vendors m_vendors;
    cl::Context m_context;
    cl::CommandQueue m_queue;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED_POCL();
        m_vendors.addPocl();
        qputenv("OCL_ICD_VENDORS", m_vendors.path().toUtf8());
        InjectedFault::prepareThisProcess();
        m_context = cl::Context(CL_DEVICE_TYPE_ALL);
        m_queue = cl::CommandQueue(m_context, CL_QUEUE_PROFILING_ENABLE);
    }

    void damagesExactlyWhatItIsAimedAt()
    {
        constexpr int launch = 64 * 32;
        QCOMPARE(roundsWith(Fault::SkipLaunch), 0);
        QCOMPARE(countRounds("int"), 3 * launch);
        QCOMPARE(roundsWith(Fault::SkipLaunch, {.only = "oun", .nth = 2}), 2 * launch);
        QCOMPARE(roundsWith(Fault::SkipLaunch, {.only = "other"}), 3 * launch);
        QCOMPARE(roundsWith(Fault::SkipLaunch, {.except = {"count"}}), 3 * launch);
        QCOMPARE(roundsWith(Fault::HalfRange), 3 * launch / 2);
        QCOMPARE(roundsWith(Fault::ShortLoops), 3 * 64 * 30);
        QVERIFY(roundsWith(Fault::WrongData) != 3 * launch);
        QCOMPARE(roundsWith(Fault::FailDoubleBuild), 3 * launch);
        QCOMPARE(roundsWith(Fault::FailDoubleBuild, {}, "double"), CL_BUILD_PROGRAM_FAILURE);
        QCOMPARE(roundsWith(Fault::FailBuild), CL_BUILD_PROGRAM_FAILURE);
        QCOMPARE(roundsWith(Fault::LoseDevice), CL_OUT_OF_RESOURCES);
        QCOMPARE(roundsWith(Fault::RefuseWorkGroup, {.amount = 8}), 3 * launch);
        QCOMPARE(roundsWith(Fault::RefuseWorkGroup, {.amount = 4}), CL_INVALID_WORK_GROUP_SIZE);
        QCOMPARE(roundsWith(Fault::RefuseAllocation, {.amount = 100}), CL_MEM_OBJECT_ALLOCATION_FAILURE);
        QCOMPARE(roundsWith(Fault::RefuseAllocationLate, {.amount = 100}), CL_MEM_OBJECT_ALLOCATION_FAILURE);
    }

    void shortensTransfers()
    {
        const std::vector<cl_int> ones(words, 1);
        const auto arrivedWith = [&](Fault kind, const char* call) {
            const InjectedFault fault(kind, {.only = call, .amount = bytes});
            fault.applyToThisProcess();
            const cl::Buffer buffer = zeros();
            if (QByteArray(call) == "Map") {
                auto* host = static_cast<cl_int*>(m_queue.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_WRITE, 0, bytes));
                std::ranges::copy(ones, host);
                m_queue.enqueueUnmapMemObject(buffer, host);
            } else {
                m_queue.enqueueWriteBuffer(buffer, CL_TRUE, 0, bytes, ones.data());
            }
            const int sum = sumOf(buffer);
            return fault.firings().size() == 1 ? sum : -1;
        };
        for (const char* call : {"Write", "Read", "Map"}) {
            QCOMPARE(arrivedWith(Fault::SkipTransfer, call), 0);
            QCOMPARE(arrivedWith(Fault::HalfTransfer, call), 32);
        }
        QCOMPARE(arrivedWith(Fault::LazyWrite, "Write"), 64);
    }

    void falsifiesEventTimes()
    {
        cl::Event event;
        m_queue.enqueueFillBuffer(zeros(), 1, 0, bytes, nullptr, &event);
        event.wait();
        const auto durationWith = [&](Fault kind) {
            const InjectedFault fault(kind);
            fault.applyToThisProcess();
            cl_long queued = 7;
            cl_long end = 7;
            event.getProfilingInfo(CL_PROFILING_COMMAND_QUEUED, &queued);
            event.getProfilingInfo(CL_PROFILING_COMMAND_END, &end);
            return end - queued;
        };
        const cl_long real = durationWith(Fault::Observe);
        QVERIFY(real > 3);
        QCOMPARE(durationWith(Fault::NegativeTimes), -real);
        QCOMPARE(durationWith(Fault::ConstantTimes), 3);
        QCOMPARE(durationWith(Fault::UnwrittenTimes), 0);
        QCOMPARE(durationWith(Fault::ScaledTimes), 1000 * real);
    }
};

CLGAUGE_TEST(LayerTest)
#include "layertest.moc"
