#include "core/model/packedcode.h"
#include "core/reproducer/literals.h"
#include "core/runner/opencl/inspection/codereader.h"
#include "core/runner/opencl/inspection/transcript.h"
#include "core/runner/opencl/runtime/session.h"

#include <QFileInfo>

namespace clgauge::opencl {
namespace {

void rehearse(const harness::Rehearsal<Session>& rehearsal, Session& understudy, Transcript& transcript)
{
    const harness::Job job = rehearsal.prepare(understudy);
    const int launches = std::clamp(rehearsal.tuning.launches, 1, job.launchesPerCheck);
    transcript.enter(Transcript::Phase::Reset);
    job.reset();
    transcript.enter(Transcript::Phase::Launch);
    job.launch();
    transcript.enter(Transcript::Phase::Check);
    job.check(launches);

    reproducer::CProgram& program = transcript.program();
    program.include("expect");
    program.include("timed");
    program.define("int", "launchesPerSample", QString::number(launches));
    program.define("double", "warmUpSeconds", understudy.facts().isCpu ? "0.05" : "0.25");
    program.define("int", "timesDispatch", QString::number(transcript.timesDispatch()));
    program.define("int", "isTime", QString::number(rehearsal.info.unit.isTime()));
    program.define("double", "valueAtOneSecond", QString::number(rehearsal.valueAtOneSecond, 'g', 10));
    program.define("char*", "unit", reproducer::stringLiteral(rehearsal.info.unit.symbol));
}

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
    Session understudy(*this, transcript);
    rehearse(rehearsal, understudy, transcript);

    protocol::Inspected inspected;
    if (transcript.timedKernels().isEmpty())
        return inspected;
    if (transcript.hasCheck())
        inspected.attach(reproducer::fileName, CodeFile::Kind::Input, transcript.program().body());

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

} // namespace clgauge::opencl
