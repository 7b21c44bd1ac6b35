#include "core/runner/harness/backend.h"

namespace clgauge::harness {

Backend::Backend(ProgressSink sink)
    : m_announcer(std::move(sink))
{
}

std::optional<Failure> failureIn(const Backend* backend, const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::bad_alloc&) {
        return Failure(Status::Error, Phrase::HostOutOfMemory);
    } catch (const std::exception& error) {
        const auto known = backend ? backend->failureOf(error) : std::nullopt;
        return known.value_or(Failure(Status::Error, SavedText(QString::fromUtf8(error.what()))));
    }
}

Reading readingOf(const Failure& failure)
{
    return {.status = failure.status, .note = failure.note, .log = protocol::capLog(failure.log)};
}

} // namespace clgauge::harness
