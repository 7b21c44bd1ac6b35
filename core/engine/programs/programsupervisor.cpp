#include "core/engine/programs/programsupervisor.h"

#include "core/model/json/runjson.h"
#include "core/model/notes/phrase.h"

namespace clgauge {
namespace {

QByteArray tracedFile(const TracedKernel& kernel, tracing::FileRole role)
{
    QFile file(kernel.paths.value(role));
    return kernel.paths.contains(role) && file.size() <= maxCodeFileBytes && file.open(QIODevice::ReadOnly)
               ? file.readAll()
               : QByteArray();
}

void addFollower(Run& run, const TestResult& time, TestResult row, int pass)
{
    Reading reading = row.readings.takeFirst();
    reading.pass = pass;
    reading.seconds = time.readings.last().seconds;
    row.revision = time.revision;
    row.library = time.library;
    if (!run.find(row.id) && run.results.size() < maxTestsPerRun)
        run.results << row;
    TestResult* known = run.find(row.id);
    if (!known || known->unit != row.unit)
        return;
    // A reading's place is its pass, and a program need not run each kernel each time.
    while (known->readings.size() < pass - 1)
        known->readings.append({.pass = static_cast<int>(known->readings.size()) + 1, .status = Status::Cancelled});
    known->readings << reading;
}

} // namespace

ProgramSupervisor::ProgramSupervisor(ProgramStarter starter, DeviceRunner& runner, CodeStore& code)
    : m_starter(std::move(starter))
    , m_runner(runner)
    , m_code(code)
{
}

void ProgramSupervisor::measure(Run& run, int pass, const std::function<double()>& secondsIntoRun)
{
    // It would hold memory that the program may need.
    m_runner.dismiss();
    TestResult& known = *run.find(program::timeId(m_starter.added.name));
    const std::optional<ProgramPass> taken = takePass(known);
    if (!taken)
        return;
    Reading& reading = known.readings.emplaceBack(taken->time.readings.first());
    reading.pass = pass;
    reading.seconds = secondsIntoRun();
    known.library = known.library.isEmpty() ? taken->time.library : known.library;
    ProgramRecord record = known.program.value_or(ProgramRecord{});
    const ProgramRecord added = taken->time.program.value_or(ProgramRecord{});
    record.outputs << added.outputs;
    record.outputs.removeDuplicates();
    record.remark = record.remark.isEmpty() ? added.remark : record.remark;
    known.program = record;

    const TestResult time = known;
    for (const TestResult& row : taken->followers)
        addFollower(run, time, row, pass);
}

std::optional<ProgramPass> ProgramSupervisor::takePass(const TestResult& known)
{
    const QString fingerprint = m_starter.fingerprint();
    if (!known.library.isEmpty() && known.library != fingerprint)
        return ProgramPass{{.readings = {{.status = Status::Cancelled, .note = Phrase::ProgramReplaced}}}};
    // Asking OpenCL for code holds its kernels up, and a program may give its source only while its cache is empty.
    // Asking Vulkan keeps a driver from filling its caches.
    const bool wantsCode = known.readings.isEmpty();
    const bool isFirstAsked = wantsCode && m_starter.device.source.api == Api::OpenCl;
    ProgramStart first;
    if (!m_compileSeconds) {
        first = m_starter.start(isFirstAsked ? Tracing::TimesAndCode : Tracing::Times);
        m_compileSeconds.emplace();
        for (const TracedKernel& kernel : std::as_const(first.trace.kernels))
            m_compileSeconds->insert(program::kernelId(m_starter.added.name, kernel.name), kernel.compileSeconds);
    }
    const ProgramStart timed = m_starter.start(Tracing::None);
    const bool isWorthTracing = timed.ran.ending.cause == Ending::Cause::Exited;
    const ProgramStart traced =
        isWorthTracing ? m_starter.start(wantsCode && !isFirstAsked ? Tracing::TimesAndCode : Tracing::Times) : timed;
    if (m_starter.stop.stop_requested())
        return std::nullopt;
    ProgramPass pass = ProgramPass::of(m_starter, timed, traced);
    pass.time.library = fingerprint;
    if (wantsCode)
        addCode(pass, (isFirstAsked ? first : traced).trace);
    return pass;
}

void ProgramSupervisor::addCode(ProgramPass& pass, const Trace& trace)
{
    // The driver has to build each again, and the shortest matter least.
    int asksLeft = 32;
    for (TestResult& row : pass.followers) {
        const auto kernel = std::ranges::find(trace.kernels, row.title, &TracedKernel::name);
        if (!row.kernel || kernel == trace.kernels.end())
            continue;
        row.kernel->compileSeconds = m_compileSeconds.value().value(row.id);
        row.code = codeOf(*kernel, asksLeft-- > 0);
        // It has crashed or hung over that.
        asksLeft = m_runner.isStarted() ? asksLeft : 0;
    }
    m_runner.dismiss();
}

CodeRecord ProgramSupervisor::codeOf(const TracedKernel& kernel, bool asksDriver)
{
    using enum tracing::FileRole;
    const QByteArray options = tracedFile(kernel, Options);
    protocol::Inspected inspected{{.kernels = {kernel.code}}};
    if (asksDriver && kernel.paths.contains(Binary)) {
        const Exchange exchange = m_runner.ask(
            protocol::Inspect{.id = QStringLiteral("program"),
                              .foreign = protocol::ForeignKernel{kernel.name, kernel.paths[Binary], options}});
        if (const auto* told = std::get_if<protocol::Inspected>(&exchange.answer);
            told && !told->record.kernels.isEmpty())
            inspected = *told;
    }
    const QByteArray source = tracedFile(kernel, Source);
    const QByteArray spirv = tracedFile(kernel, Spirv);
    KernelCode& facts = inspected.record.kernels.first();
    facts.name = QStringLiteral("kernel");
    // A program that has kept the binary gives no source, and its row's name must then do.
    facts.inputHash = spirv.isEmpty() ? QString() : shortHash(spirv + options);
    inspected.attach("kernel.cl", CodeFile::Kind::Input, source);
    inspected.attach("kernel.spv", CodeFile::Kind::Input, spirv);
    inspected.attach("launch.txt", CodeFile::Kind::Input,
                     "kernel: " + kernel.name.toUtf8() + '\n' + tracedFile(kernel, Launch) + options + '\n');
    inspected.attach("kernel.txt", CodeFile::Kind::Text, tracedFile(kernel, Assembly));
    return m_code.keep(inspected.record, inspected.contents);
}

} // namespace clgauge
