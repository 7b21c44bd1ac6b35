#pragma once

#include "core/engine/devicerunner.h"
#include "core/engine/programs/programpass.h"
#include "core/store/codestore.h"

namespace clgauge {

// Adds one program's readings to a run, and the rows that come to light as it runs. Its calls block.
class ProgramSupervisor
{
public:
    // `runner` is asked about the code of OpenCL kernels.
    ProgramSupervisor(ProgramStarter starter, DeviceRunner& runner, CodeStore& code);

    // Adds nothing if it is stopped. `secondsIntoRun` is asked when the starts have ended.
    void measure(Run& run, int pass, const std::function<double()>& secondsIntoRun);

private:
    std::optional<ProgramPass> takePass(const TestResult& known);
    void addCode(ProgramPass& pass, const Trace& trace);
    CodeRecord codeOf(const TracedKernel& kernel, bool asksDriver);

    ProgramStarter m_starter;
    DeviceRunner& m_runner;
    CodeStore& m_code;
    std::optional<QHash<QString, double>> m_compileSeconds; // By row, once a start has been thrown away.
};

} // namespace clgauge
