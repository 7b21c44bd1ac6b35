#include "core/runner/opencl/inspection/codereader.h"

#include "core/runner/opencl/inspection/nvidiacode.h"
#include "core/runner/opencl/runtime/session.h"

#include <QUuid>

namespace clgauge::opencl {

CodeReader::CodeReader(const Session& session)
    : m_session(session)
{
}

const ProgramCode& CodeReader::codeOf(const Program& program)
{
    const auto [entry, isNew] = m_programs.try_emplace(program.handle());
    ProgramCode& code = entry->second;
    if (!isNew || m_givesNothingOfUse)
        return code;

    harness::failureIn(&m_session, [&] { code = read(program); });
    if (!m_isSteady) {
        m_isSteady = false;
        // PoCL's hold a temporary file's name and whatever its cache has, so its slow builds are spared the trial.
        if (!code.binary.startsWith("poclbin"))
            harness::failureIn(&m_session, [&] { m_isSteady = buildsAlike(); });
    }
    if (!*m_isSteady) {
        code.binary.clear();
        code.machineCode.clear();
        m_givesNothingOfUse = code.text.isEmpty() && code.told.isEmpty();
    }
    return code;
}

KernelCode CodeReader::factsOf(const Program& program, const QString& kernelName)
{
    const cl::Kernel kernel(program.handle, qPrintable(kernelName));
    const auto bytes = [&](cl_kernel_work_group_info what) {
        cl_ulong value = 0;
        const cl_int status =
            clGetKernelWorkGroupInfo(kernel(), m_session.device()(), what, sizeof value, &value, nullptr);
        return status == CL_SUCCESS ? std::optional(static_cast<qint64>(value)) : std::nullopt;
    };
    // OpenCL 1.1 has no such query, and the names stay empty.
    std::array<char, 4096> names{};
    clGetProgramInfo(program.handle(), CL_PROGRAM_KERNEL_NAMES, names.size() - 1, names.data(), nullptr);
    QStringList others = QString::fromUtf8(names.data()).split(u';', Qt::SkipEmptyParts);
    others.removeAll(kernelName);

    KernelCode facts = codeOf(program).kernel(kernelName, others);
    facts.privateBytes = bytes(CL_KERNEL_PRIVATE_MEM_SIZE);
    facts.localBytes = bytes(CL_KERNEL_LOCAL_MEM_SIZE);
    if (m_session.facts().extensions.contains(u"cl_intel_required_subgroup_size"))
        facts.spillBytes = bytes(CL_KERNEL_SPILL_MEM_SIZE_INTEL);
    return facts;
}

ProgramCode CodeReader::read(const Program& program) const
{
    ProgramCode code = ProgramCode::of(binaryOf(program.handle));
    if (code.isPtx && m_session.facts().extensions.contains(u"cl_nv_compiler_options"))
        harness::failureIn(&m_session, [&] { addNvidiaMachineCode(code, m_session, program.attempt.options); });
    return code;
}

bool CodeReader::buildsAlike() const
{
    const auto hashOfUncachedBuild = [this] {
        // Caches go by the options too.
        const Attempt attempt{.program = "steadiness.cl",
                              .source = kernelSource("steadiness.cl"),
                              .options = "-DUNUSED_" + QUuid::createUuid().toString(QUuid::Id128)};
        return read(buildProgram(m_session.context(), m_session.device(), attempt)).kernel("steadiness", {}).hash;
    };
    const QString first = hashOfUncachedBuild();
    return !first.isEmpty() && first == hashOfUncachedBuild();
}

} // namespace clgauge::opencl
