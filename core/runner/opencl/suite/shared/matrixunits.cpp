#include "core/runner/opencl/suite/shared/matrixunits.h"

#include "core/runner/opencl/runtime/errors.h"

namespace clgauge::opencl {

Program buildForMatrixUnits(Session& session, const QString& file, const Shape& shape, BuildOptions options)
{
    Program program = session.build(file, options << shape);
    if (!shape[define::sm90a])
        return program;
    try {
        // See FOR_SM_90A in ptx.cl.
        return session.edited(program, {{".target sm_90,", ".target sm_90a,"}, {"//sm_90a ", ""}});
    } catch (const cl::Error& error) {
        throw Failure(Status::BuildFailed, SavedText(Phrase::BuildFailed, file + " (sm_90a)", errorName(error.err())));
    }
}

} // namespace clgauge::opencl
