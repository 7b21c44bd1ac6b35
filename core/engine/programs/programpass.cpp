#include "core/engine/programs/programpass.h"

#include "core/engine/machinefaults.h"
#include "core/formats/import/programoutput.h"
#include "core/model/notes/phrase.h"
#include "core/model/text.h"
#include "core/platform/process.h"
#include "core/protocol/messages.h"

namespace clgauge {
namespace {

Reading readingOfEnding(const ProgramStarter& starter, const ProgramStart& start)
{
    const Ending& ending = start.ran.ending;
    if (!start.ownFailure.isEmpty())
        return {.status = Status::Cancelled, .note = start.ownFailure};
    if (ending.cause == Ending::Cause::FailedToStart)
        return {.status = Status::Cancelled, .note = {Phrase::ProgramNotStarted, qt_error_string(ending.code)}};
    if (ending.cause == Ending::Cause::TimedOut)
        return {
            .status = Status::TimedOut,
            .note = {Phrase::ProgramTooLong, QString::number(std::chrono::duration<double>(starter.limit).count())}};
    if (ending.cause == Ending::Cause::Signalled)
        return {.status = platform::wasKilled(ending.code) ? Status::Cancelled : Status::Crashed,
                .note = {Phrase::ProgramCrashed, ending.signalName()}};
    if (ending.code != 0)
        return {.status = Status::Error, .note = {Phrase::ProgramFailed, ending.code}};
    if (!starter.added.checkedOutput.isEmpty() && !start.checkedHash)
        return {.status = Status::WrongResult, .note = Phrase::ProgramWroteNothing};
    return {.samples = {start.ran.seconds}};
}

// Empty if it has used the device, or may have.
std::optional<Reading> findingOnUse(const Device& device, const ProgramStart& traced)
{
    const Trace& trace = traced.trace;
    if (trace.usedDevice)
        return std::nullopt;
    if (!trace.otherDevice.isEmpty())
        return Reading{.status = Status::Unsupported, .note = {Phrase::ProgramUsedOther, trace.otherDevice}};
    if (trace.otherApi)
        return Reading{.status = Status::Unsupported,
                       .note = {Phrase::ProgramUsedOtherApi, displayName(*trace.otherApi)}};
    // CUDA and HIP take the installed driver, whichever is measured.
    const bool mayBeUnseen = device.description.type != DeviceType::Cpu && !device.source.isAdded();
    if (mayBeUnseen && traced.ran.hasLoadedCard.value_or(!trace.wasLoaded))
        return std::nullopt;
    return trace.wasLoaded ? Reading{.status = Status::Error, .note = Phrase::ProgramFellBack}
                           : Reading{.status = Status::Unsupported, .note = Phrase::ProgramUsedNone};
}

SavedText whyNoKernels(const ProgramStart& traced)
{
    if (!traced.hasSucceeded())
        return Phrase::TracingFailed;
    if (!traced.trace.usedDevice)
        return traced.ran.hasLoadedCard ? Phrase::KernelsOfOtherApi
                                        : SavedText::sentences({Phrase::KernelsOfOtherApi, Phrase::UseNotKnown});
    if (!traced.trace.hasTrueTimes(traced.ran.seconds))
        return Phrase::KernelTimesInvented;
    return traced.trace.kernels.isEmpty() ? Phrase::NoKernels : SavedText();
}

} // namespace

ProgramPass ProgramPass::of(const ProgramStarter& starter, const ProgramStart& timed, const ProgramStart& traced)
{
    const QString& name = starter.added.name;
    Reading reading = readingOfEnding(starter, timed);
    // A program that fails under the other API says nothing of this driver either.
    if (traced.hasSucceeded() ? reading.status == Status::Ok : traced.trace.otherApi.has_value())
        reading = findingOnUse(starter.device, traced).value_or(reading);
    else if (reading.status == Status::Ok && !traced.trace.usedDevice && !timed.ran.hasLoadedCard.value_or(false))
        reading = {.status = Status::Cancelled,
                   .note = SavedText::sentences({Phrase::TracingFailed, Phrase::UseNotKnown})};
    reading.conditions = timed.ran.conditions;
    if (reading.status != Status::Ok) {
        // Any failure of a program may be for lack of memory, since it does not tell us.
        Reading suspected = reading;
        suspected.conditions.emplace(timed.ran.conditions).lackedMemory = true;
        if (const SavedText fault = machineFaultBehind(suspected, starter.device); !fault.isEmpty())
            reading = {.status = Status::Cancelled, .note = fault, .conditions = reading.conditions};
        constexpr qsizetype ofEach = protocol::maxLogCharacters / 4;
        reading.log = printable(
            joined({timed.ran.output.right(ofEach).trimmed(), timed.ran.errors.right(ofEach).trimmed()}, "\n"));
        return {{.id = program::timeId(name), .readings = {reading}, .program = ProgramRecord{}}};
    }

    ProgramRecord record{timed.checkedHash ? QStringList{*timed.checkedHash} : QStringList(), whyNoKernels(traced)};
    QList<TestResult> followers = figuresIn(timed.ran.errors + u'\n' + timed.ran.output, starter.added);
    for (TestResult& figure : followers)
        figure.readings.first().conditions = timed.ran.conditions;
    const QList<TracedKernel> kernels = record.remark.isEmpty() ? traced.trace.kernels : QList<TracedKernel>();
    for (const TracedKernel& kernel : kernels.mid(0, mostKernels)) {
        if (kernel.seconds > 0) {
            followers.append({.id = program::kernelId(name, kernel.name),
                              .title = kernel.name,
                              .unit = Unit::seconds(),
                              .readings = {{.samples = {kernel.seconds}, .conditions = traced.ran.conditions}},
                              .kernel = KernelRecord{kernel.launches}});
        }
    }
    if (kernels.size() > mostKernels)
        record.remark = {Phrase::KernelsLeftOut, kernels.size() - mostKernels};
    return {{.id = program::timeId(name), .readings = {reading}, .program = record}, followers};
}

} // namespace clgauge
