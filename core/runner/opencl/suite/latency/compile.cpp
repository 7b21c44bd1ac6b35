#include "core/runner/opencl/suite/shared/checks.h"
#include "core/runner/problems/basics/freshcipher.h"

namespace clgauge::opencl {
namespace {

struct FreshSource : FreshCipher {
    Attempt attempt;
    std::optional<Kernel> kernel; // Kept, so that releasing it is not timed.

    static FreshSource make()
    {
        FreshSource fresh;
        const QString defines =
            QStringLiteral("#define KEY_0 %1U\n#define KEY_1 %2U\n").arg(fresh.keys[0]).arg(fresh.keys[1]);
        fresh.attempt = {.program = "compile.cl", .source = defines + kernelSource("compile.cl")};
        return fresh;
    }
};

class CompileLatency : public Benchmark
{
public:
    using Benchmark::Benchmark;

    double work(const Shape&, Amount) const override { return 1; }

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        const cl::Buffer out = session.buffer(4 * items);
        const auto fresh = std::make_shared<FreshSource>();
        return {.reset =
                    [=, &session] {
                        session.write(out, std::vector<cl_uint>(items));
                        *fresh = FreshSource::make();
                        session.announcer().announce(fresh->attempt);
                    },
                .launch =
                    [=, &session] {
                        // Some drivers do most of their compiling at the first launch.
                        const Program program = session.buildAfresh(fresh->attempt);
                        fresh->kernel = session.kernel(program, "freshlyBuilt", {{items}, {1}}, out);
                        fresh->kernel->enqueue();
                    },
                .check =
                    [=, &session](int) {
                        expectEach("out", session.read<cl_uint>(out, items),
                                   [&](qint64 id) { return fresh->resultOf(id); });
                    }};
    }

private:
    static constexpr qint64 items = 16;
};

} // namespace

void addCompileLatency(Suite& suite)
{
    suite.add<CompileLatency>("latency.compile");
}

} // namespace clgauge::opencl
