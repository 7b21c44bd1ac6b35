#include "core/runner/harness/backend.h"

#include <QScopeGuard>

namespace clgauge::harness {

Backend::Backend(ProgressSink sink)
    : m_announcer(std::move(sink))
{
}

std::optional<Failure> Backend::tryOptional(const QString& key, const std::function<void()>& work)
{
    if (avoidedKeys.contains(key))
        return Failure(Status::Crashed, Phrase::EndedTheRunner);
    // The warm-up may come in the middle of a shape's trial.
    const QString outerKey = std::exchange(m_optionalKey, key);
    const auto restore = qScopeGuard([&] { m_optionalKey = outerKey; });
    m_announcer.markOptional(key);
    std::optional<Failure> failure = failureIn(this, work);
    if (failure && failure->status == Status::Error && !failure->refusal)
        throw Failure(*failure);
    m_announcer.markOptional(outerKey);
    return failure;
}

std::optional<Failure> failureIn(const Backend* backend, const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::bad_alloc&) {
        return Failure(Status::Cancelled, Phrase::HostOutOfMemory);
    } catch (const std::exception& error) {
        const auto known = backend ? backend->failureOf(error) : std::nullopt;
        return known.value_or(Failure(Status::Error, SavedText(QString::fromUtf8(error.what()))));
    }
}

Reading readingOf(const Failure& failure)
{
    return {.status = failure.status,
            .note = failure.note,
            .log = protocol::capLog(failure.log),
            .functions = failure.functions,
            .conditions = Conditions{.lackedMemory = failure.isLackOfMemory()}};
}

} // namespace clgauge::harness
