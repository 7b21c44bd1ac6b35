// tenkernels opencl|vulkan LAUNCHES [TEST...]
// Plays a user's program: launches kernels of ten tests, or of the named ones, on the first device, and checks nothing.
// tenkernels tangled
// Uses Vulkan's command buffers in the ways that are hard to trace.
#include "core/runner/opencl/capabilities/devicelist.h"
#include "core/runner/opencl/suite/suite.h"
#ifdef CLGAUGE_VULKAN
#include "core/runner/vulkan/runtime/instance.h"
#include "core/runner/vulkan/suite/suite.h"
#include "tests/programs/tangled.h"
#endif

#include <cstdio>

namespace {

using namespace clgauge;

template<typename Session>
void launchAll(const typename Session::Device& device, int launches, const QStringList& ids)
{
    Session session(device, [](const protocol::Progress&) {});
    for (const QString& id : launches > 0 ? ids : QStringList()) {
        const auto& test = dynamic_cast<const harness::Benchmark<Session>&>(*suiteOf(&session).find(id));
        const QList<harness::Shape> shapes = test.shapes(session.facts());
        const harness::Shape& shape = session.limits().isCpu ? shapes.last() : shapes.first();
        // The same work each time, and on a GPU enough to fill it.
        const QList<harness::Amount> rungs = test.ladder(session.facts(), shape).rungs;
        const auto isEnough = [&](harness::Amount rung) {
            return test.work(shape, rung) >= (test.info().unit == Unit::gflops() ? 1e11 : 1e9);
        };
        const auto enough = std::find_if(rungs.begin(), rungs.end() - 1, isEnough);
        const harness::Job job = test.prepare(session, shape, session.limits().isCpu ? rungs.first() : *enough);
        job.reset();
        for (int launch = 0; launch < launches; ++launch)
            job.launch();
        session.finish();
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments(argv + 1, argv + argc);
    const QStringList ten{"bandwidth.read.x4", "bandwidth.copy",    "fp32.x4",      "int.i32.x4",
                          "blas.sgemm.nt",     "blas.saxpy",        "blas.sgemv.n", "workload.nbody",
                          "workload.fft",      "workload.quantized"};
    const QStringList ids = arguments.size() > 2 ? arguments.mid(2) : ten;
    const int launches = arguments.value(1).toInt();
    if (arguments.value(0) == u"opencl")
        launchAll<opencl::Session>(cl::Device(findDevices().devices.at(0).handle), launches, ids);
#ifdef CLGAUGE_VULKAN
    else if (arguments.value(0) == u"vulkan")
        launchAll<vulkan::Session>(vulkan::physicalDevices().at(0), launches, ids);
    else
        test::launchTangled(vulkan::physicalDevices().at(0));
#endif
    std::printf("Done. Score: %d points\n", 100 * launches);
    return 0;
} catch (...) {
    std::fputs("The driver failed.\n", stderr);
    return 1;
}
