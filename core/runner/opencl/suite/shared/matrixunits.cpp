#include "core/runner/opencl/suite/shared/matrixunits.h"

#include "core/runner/opencl/runtime/errors.h"

#include <QRegularExpression>

namespace clgauge::benchmarks {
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
                      say(Phrase::BuildFailed, program.attempt.program + " (sm_90a)", opencl::errorName(error.err())));
    }
}

} // namespace

Support supportOfMatrixUnits(const DeviceFacts& facts)
{
    if (facts.nvidiaComputeCapability == 0)
        return Support::missing(QT_TRANSLATE_NOOP(
            "Saved", "Matrix units are reached through inline PTX, which only NVIDIA's driver takes."));
    if (facts.nvidiaComputeCapability < 80)
        return Support::missing(QT_TRANSLATE_NOOP("Saved", "These instructions need compute capability 8.0 or later."));
    return Support::ofKernels(facts);
}

Program buildForMatrixUnits(Session& session, const QString& file, const Shape& shape, const QString& options)
{
    Program program = session.build(file, options + u' ' + shape.options());
    if (!shape["SM_90A"])
        return program;
    cl::Program& retargeted = session.kept<RetargetedPrograms>()[program.handle()];
    if (!retargeted())
        retargeted = retarget(session, program);
    return {retargeted, program.attempt};
}

} // namespace clgauge::benchmarks
