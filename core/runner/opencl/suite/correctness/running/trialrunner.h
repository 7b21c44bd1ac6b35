#pragma once

#include "core/runner/conformance/judging/trial.h"
#include "core/runner/opencl/runtime/session.h"

namespace clgauge::opencl {

// One trial's data on the device.
class TrialRunner
{
public:
    // Halves the trial's group size until the kernel takes it. Nothing has been launched if this throws.
    TrialRunner(Session& session, const cl::Kernel& kernel, conformance::Trial& trial);

    // Returns the output. A negative case runs none, which is enough to make a driver finish compiling.
    QByteArray run(int which);

private:
    Session& m_session;
    cl::Kernel m_kernel;
    const conformance::Trial& m_trial;
    cl::Memory m_image;
    cl::Sampler m_sampler;
};

} // namespace clgauge::opencl
