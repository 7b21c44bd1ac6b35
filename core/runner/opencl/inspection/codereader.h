#pragma once

#include "core/runner/opencl/inspection/programcode.h"
#include "core/runner/opencl/runtime/program.h"

#include <map>

namespace clgauge::opencl {

class Session;

// Asks one session's driver about the code that it has generated. Failed calls throw.
class CodeReader
{
public:
    explicit CodeReader(const Session& session);

    // Without the binary where that differs from build to build, since it could be neither compared nor kept once.
    const ProgramCode& codeOf(const Program& program);
    KernelCode factsOf(const Program& program, const QString& kernelName);

    // Whether two uncached builds of one source hash alike. Known after the first codeOf().
    bool isSteady() const { return m_isSteady.value_or(false); }

private:
    ProgramCode read(const Program& program) const;
    bool buildsAlike() const;

    const Session& m_session;
    std::map<cl_program, ProgramCode> m_programs; // The session keeps them alive.
    std::optional<bool> m_isSteady;
    bool m_givesNothingOfUse = false;
};

} // namespace clgauge::opencl
