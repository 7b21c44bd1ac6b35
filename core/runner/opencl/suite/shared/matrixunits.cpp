#include "core/runner/opencl/suite/shared/matrixunits.h"

#include "core/runner/opencl/runtime/errors.h"

#include <QRegularExpression>

namespace clgauge::opencl {
namespace {

using RetargetedPrograms = std::map<cl_program, cl::Program>;

// See FOR_SM_90A in ptx.cl.
cl::Program retarget(const Session& session, const Program& program)
{
    const auto binary = program.handle.getInfo<CL_PROGRAM_BINARIES>().at(0);
    const QByteArray ptx = QString::fromLatin1(reinterpret_cast<const char*>(binary.data()), std::ssize(binary))
                               .replace(QRegularExpression(R"(\.target sm_90\b)"), ".target sm_90a")
                               .remove("//sm_90a ")
                               .toLatin1();
    try {
        cl::Program result(session.context(), {session.device()}, cl::Program::Binaries{{ptx.begin(), ptx.end()}});
        result.build();
        return result;
    } catch (const cl::Error& error) {
        throw Failure(Status::BuildFailed,
                      SavedText(Phrase::BuildFailed, program.attempt.program + " (sm_90a)", errorName(error.err())));
    }
}

} // namespace

Program buildForMatrixUnits(Session& session, const QString& file, const Shape& shape, BuildOptions options)
{
    Program program = session.build(file, options << shape);
    if (!shape[define::sm90a])
        return program;
    cl::Program& retargeted = session.cached<RetargetedPrograms>()[program.handle()];
    if (!retargeted())
        retargeted = retarget(session, program);
    return {retargeted, program.attempt};
}

} // namespace clgauge::opencl
