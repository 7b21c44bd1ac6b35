#include "core/platform/sharedlibrary.h"
#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/problems/gemmproblem.h"

#include <QLibrary>

namespace clgauge::opencl {
namespace {

// CLBlast is optional, so it is loaded at run time, and the little that is needed of its header is declared here.
constexpr int columnMajor = 102;
constexpr int notTransposed = 111;

QLibrary& clblastLibrary()
{
    static QLibrary library(QStringLiteral("clblast"), 1);
    return library;
}

// Its statuses are OpenCL's, and some more below -1000.
template<typename... Arguments>
void callClblast(const char* name, Arguments... arguments)
{
    const int status = reinterpret_cast<int (*)(Arguments...)>(clblastLibrary().resolve(name))(arguments...);
    if (status == CL_BUILD_PROGRAM_FAILURE)
        throw Failure(Status::BuildFailed, SavedText(Phrase::LibraryBuildFailed, name));
    if (status < -1000)
        throw Failure(Status::Error, SavedText(Phrase::LibraryFailed, name, status));
    if (status != CL_SUCCESS)
        throw cl::Error(status, name);
}

// A size is the side of the three square matrices.
template<typename Real>
class ClblastGemm : public Benchmark
{
public:
    using Benchmark::Benchmark;

    Support support(const DeviceFacts& facts) const override
    {
        if (!clblastLibrary().resolve(multiply) || !clblastLibrary().resolve(sizeOfWorkspace))
            return Support::missing(
                SavedText::sentences({Phrase::NoClblast, SavedText(clblastLibrary().errorString())}));
        return Benchmark::support(facts);
    }

    // The library cannot be asked, but its file is named for it: "libclblast.so.1.5.3".
    QString library() const override
    {
        return "CLBlast " + platform::libraryPathOf(clblastLibrary().resolve(multiply)).section(".so.", -1);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder{.rungs = {{64}}, .targetSeconds = 0.013, .preferredSize = 1024};
        for (const qint64 n : {128, 256, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192}) {
            if (facts.fits({bytesOf(n), bytesOf(n), bytesOf(n), 4 * bytesOf(n)}))
                ladder.rungs << Amount{n};
        }
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return 2 * std::pow(static_cast<double>(amount.size), 3);
    }

    Job prepare(Session& session, const Shape&, Amount amount) const override
    {
        const size_t n = amount.size;
        constexpr size_t start = 0;
        cl_command_queue queue = session.queue()();
        useKernelsForLargeMatrices(session.device());
        size_t needed = 0;
        callClblast(sizeOfWorkspace, columnMajor, notTransposed, notTransposed, n, n, n, start, n, start, n, start, n,
                    &queue, &needed);
        // In a workspace of its own, what an earlier call had left could stand in for a kernel that was skipped.
        const qint64 workspaceBytes = (static_cast<qint64>(needed) / kibibyte + 1) * kibibyte;
        const QList<cl::Buffer> buffers = session.scratch({bytesOf(n), bytesOf(n), bytesOf(n), workspaceBytes});
        const GemmProblem problem(n, {}, RealTraits<Real>::isDouble ? 1 << 19 : 1 << 5);
        fillPeriodic(session, buffers[0], n * n, problem.a<Real>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Real>());

        session.announcer().announce({.program = library(),
                                      .source = QStringLiteral("// The kernels are CLBlast's own.\n"),
                                      .kernel = multiply,
                                      .arguments = QStringLiteral("column-major, NN, m = n = k = %1").arg(n)});
        return {
            .reset =
                [=, &session] {
                    poison(session, buffers[2], bytesOf(n));
                    poison(session, buffers[3], workspaceBytes);
                },
            .launch =
                [=]() mutable {
                    callClblast(multiply, columnMajor, notTransposed, notTransposed, n, n, n, Real{1}, buffers[0](),
                                start, n, buffers[1](), start, n, Real{0}, buffers[2](), start, n, &queue,
                                static_cast<cl_event*>(nullptr), buffers[3]());
                },
            .check = [=, &session, c = problem.c<Real>()](int) { expectPeriodic(session, "C", buffers[2], n * n, c); }};
    }

private:
    static constexpr auto multiply =
        RealTraits<Real>::isDouble ? "CLBlastDgemmWithTempBuffer" : "CLBlastSgemmWithTempBuffer";
    static constexpr auto sizeOfWorkspace =
        RealTraits<Real>::isDouble ? "CLBlastDGemmTempBufferSize" : "CLBlastSGemmTempBufferSize";

    // For small ones CLBlast has simpler kernels, on which a slow device would be judged, and far too harshly.
    static void useKernelsForLargeMatrices(const cl::Device& device)
    {
        const char* parameter = "XGEMM_MIN_INDIRECT_SIZE";
        const size_t size = 0;
        callClblast("CLBlastOverrideParameters", device(), "GemmRoutine", int{8 * sizeof(Real)}, size_t{1}, &parameter,
                    &size);
    }

    static qint64 bytesOf(qint64 n) { return n * n * static_cast<qint64>(sizeof(Real)); }
};

} // namespace

void addClblastGemms(Suite& suite)
{
    suite.add<ClblastGemm<float>>("clblast.sgemm");
    suite.add<ClblastGemm<double>>("clblast.dgemm");
}

} // namespace clgauge::opencl
