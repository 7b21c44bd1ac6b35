#include "core/engine/taker.h"

#include "core/model/notes/phrase.h"
#include "core/platform/files.h"
#include "core/platform/process.h"

namespace clgauge {
namespace {

SavedText momentOf(const Exchange& exchange)
{
    const Attempt attempt = exchange.attempt.value_or(Attempt{});
    if (!attempt.kernel.isEmpty())
        return {Phrase::InKernel, attempt.kernel};
    if (!attempt.program.isEmpty())
        return {Phrase::WhileBuilding, attempt.program};
    return exchange.wasOpen ? Phrase::DuringTest : Phrase::WhileOpening;
}

} // namespace

Taker::Taker(DeviceRunner& runner)
    : m_runner(runner)
{
}

Take Taker::take(const std::function<protocol::Measure()>& request, const DeviceRunner::ProgressListener& onProgress)
{
    Take take;
    for (int pauses = 0;; m_runner.dismiss()) {
        protocol::Measure measure = request();
        measure.avoidedKeys = m_avoidedKeys;
        take.exchange = m_runner.ask(measure, onProgress);
        if (m_runner.stop().stop_requested())
            break;
        if (callsForRepeat(take.exchange.pause, pauses)) {
            ++pauses;
            continue;
        }
        const QString& fatalKey = take.exchange.optionalKey;
        if (fatalKey.isEmpty() || m_avoidedKeys.contains(fatalKey))
            break;
        m_avoidedKeys << fatalKey;
    }

    take.reading = readingOf(take.exchange);
    if (!isFailure(take.reading.status))
        return take;
    const bool isUnadvertised = !take.exchange.unadvertised.isEmpty();
    if (isUnadvertised)
        m_runner.dismiss();
    if (!isUnadvertised || !take.exchange.measured()) {
        take.reading.attempt = take.exchange.attempt;
        take.reading.log = protocol::capLog((take.reading.log + u'\n' + take.exchange.output).trimmed());
    }
    return take;
}

Reading Taker::readingOf(const Exchange& exchange) const
{
    if (!exchange.ownFailure.isEmpty())
        return {.status = Status::Cancelled, .note = exchange.ownFailure};
    if (const protocol::Measured* measured = exchange.measured())
        return measured->reading;
    if (const auto* refused = std::get_if<protocol::Refused>(&exchange.answer))
        return {.status = Status::Error, .note = SavedText::sentences({Phrase::NotOpened, refused->reason})};

    const auto* ending = std::get_if<Ending>(&exchange.answer);
    switch (ending ? ending->cause : Ending::Cause::FailedToStart) {
    case Ending::Cause::Signalled:
        if (platform::isFileSizeLimit(ending->code))
            return {.status = Status::Cancelled, .note = Phrase::FileSizeLimit};
        if (platform::wasKilled(ending->code))
            return {.status = Status::Cancelled, .note = {Phrase::RunnerKilled, ending->signalName()}};
        return {.status = Status::Crashed, .note = {Phrase::Crashed, ending->signalName(), momentOf(exchange)}};
    case Ending::Cause::Exited:
        return {.status = Status::Crashed, .note = {Phrase::Exited, ending->code, momentOf(exchange)}};
    case Ending::Cause::TimedOut:
        return {.status = Status::TimedOut,
                .note = {Phrase::Stalled, QString::number(m_runner.timeout().count() / 1000.0), momentOf(exchange)}};
    case Ending::Cause::Stopped:
        return {.status = Status::Cancelled};
    case Ending::Cause::FailedToStart:
        break;
    }
    return {.status = Status::Cancelled, .note = Phrase::RunnerNotStarted, .log = exchange.output};
}

void excuseUnadvertised(Take& take)
{
    const SavedText& feature = take.exchange.unadvertised;
    if (feature.isEmpty())
        return;
    const protocol::Measured* measured = take.exchange.measured();
    const bool hasFailed = isFailure((measured ? measured->reading : take.reading).status);
    if (hasFailed)
        take.reading.status = Status::Unsupported;
    const SavedText preface(hasFailed ? Phrase::NotAdvertisedAndFailed : Phrase::NotAdvertised, feature);
    take.reading.note = SavedText::sentences({preface, take.reading.note});
}

} // namespace clgauge
