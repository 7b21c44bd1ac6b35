#pragma once

#include "core/runner/harness/announcer.h"
#include "core/runner/opencl/runtime/cl.h"

#include <memory>

namespace clgauge {

namespace opencl {
class Session;
}
namespace benchmarks {
class Benchmark;
}

// In the order in which they are shown. Loads no driver.
QList<TestInfo> listTests();

// Measures tests on one device. Whatever the driver refuses or gets wrong comes back as a reading's status.
class Measurer
{
public:
    Measurer(cl::Device device, std::function<void(const protocol::Progress&)> progress);
    ~Measurer();
    Q_DISABLE_COPY_MOVE(Measurer)

    protocol::Measured measure(const protocol::Measure& request);
    protocol::Measured measure(const benchmarks::Benchmark& benchmark, const std::optional<Tuning>& tuning);

private:
    cl::Device m_device;
    opencl::ProgressSink m_progress;
    std::unique_ptr<opencl::Session> m_session; // Opened by the first test, whose reading can then say why it failed.
    bool m_isWarm = false;
};

} // namespace clgauge
