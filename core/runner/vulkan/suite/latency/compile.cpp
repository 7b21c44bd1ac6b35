#include "core/runner/problems/basics/freshcipher.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {
namespace {

struct FreshPipeline : FreshCipher {
    Shader shader =
        Shader::of("compile.comp", Constants().with(Define("KEY_0"), keys[0]).with(Define("KEY_1"), keys[1]));
    std::optional<Kernel> kernel; // Kept, so that releasing it is not timed.
};

// From SPIR-V, as programs ship their shaders.
class CompileLatency : public Benchmark
{
public:
    using Benchmark::Benchmark;

    double work(const Shape&, Amount) const override { return 1; }

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        const Buffer out = session.buffer(4 * items);
        const auto fresh = std::make_shared<FreshPipeline>();
        return {.reset =
                    [=, &session] {
                        session.write(out, std::vector<quint32>(items));
                        *fresh = {};
                        if (!session.transcript())
                            session.announcer().announce(fresh->shader.attempt);
                    },
                .launch =
                    [=, &session] {
                        // Some drivers do most of their compiling at the first launch.
                        fresh->kernel = session.kernel(session.buildAfresh(fresh->shader), items, out);
                        fresh->kernel->enqueue();
                    },
                .check =
                    [=, &session](int) {
                        expectEach("out", session.read<quint32>(out, items),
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

} // namespace clgauge::vulkan
