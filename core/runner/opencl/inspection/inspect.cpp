#include "core/model/packedcode.h"
#include "core/platform/filecontent.h"
#include "core/runner/opencl/inspection/codereader.h"
#include "core/runner/opencl/inspection/transcript.h"
#include "core/runner/opencl/runtime/session.h"

#include <QFileInfo>

namespace clgauge::opencl {
namespace {

void addCode(protocol::Inspected& inspected, CodeReader& reader, const Transcript::TimedKernel& timed)
{
    const Attempt& attempt = timed.program.attempt;
    const ProgramCode& code = reader.codeOf(timed.program);
    KernelCode kernel = reader.factsOf(timed.program, timed.name);
    kernel.inputHash = shortHash((attempt.source + u'\n' + attempt.options).toUtf8());
    inspected.record.kernels << kernel;

    const auto attach = [&](const QString& suffix, CodeFile::Kind kind, const QByteArray& content) {
        const QString name = QFileInfo(attempt.program).completeBaseName() + suffix;
        if (std::ranges::count(inspected.record.files, name, &CodeFile::name) == 0)
            inspected.attach(name, kind, content);
    };
    attach(code.isPtx ? ".ptx" : ".txt", CodeFile::Kind::Text, code.text);
    attach(code.isPtx ? ".cubin" : ".bin", CodeFile::Kind::Binary, code.binary);
}

} // namespace

protocol::Inspected Session::inspect(const harness::Rehearsal<Session>& rehearsal)
{
    Transcript transcript(m_context);
    Session understudy(*this, transcript, rehearsal.mayBuild);
    transcript.rehearse(rehearsal, understudy);
    // The reader knows programs by their handles, which must therefore live on.
    if (rehearsal.mayBuild) {
        m_programs = understudy.m_programs;
        m_editedPrograms = understudy.m_editedPrograms;
    }

    protocol::Inspected inspected;
    if (transcript.timedKernels().isEmpty())
        return inspected;
    transcript.attachTo(inspected);

    if (!m_codeReader)
        m_codeReader = std::make_shared<CodeReader>(*this);
    // After a crash, this runner has built nothing, and is not to try.
    for (const Transcript::TimedKernel& timed : transcript.timedKernels()) {
        if (rehearsal.asksDriver && timed.program.handle())
            harness::failureIn(this, [&] { addCode(inspected, *m_codeReader, timed); });
    }
    inspected.record.isSteady = m_codeReader->isSteady();
    return inspected;
}

protocol::Inspected Session::inspect(const protocol::ForeignKernel& kernel)
{
    Program& program = m_foreignPrograms[kernel.binaryPath];
    if (!program.handle())
        program = {buildBinary(m_context, device(), readFile(kernel.binaryPath, maxCodeFileBytes)),
                   {.program = "kernel", .options = kernel.options}};
    if (!m_codeReader)
        m_codeReader = std::make_shared<CodeReader>(*this);
    protocol::Inspected inspected;
    addCode(inspected, *m_codeReader, {program, kernel.name});
    inspected.record.isSteady = m_codeReader->isSteady();
    return inspected;
}

} // namespace clgauge::opencl
