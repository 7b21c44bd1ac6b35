#pragma once

#include "core/runner/harness/announcer.h"
#include "core/runner/harness/devicelimits.h"
#include "core/runner/harness/failure.h"
#include "core/runner/harness/stopwatch.h"

namespace clgauge::harness {

// All that the harness needs of an API's open device.
class Backend
{
public:
    explicit Backend(ProgressSink sink);
    virtual ~Backend() = default;
    Q_DISABLE_COPY_MOVE(Backend)

    Announcer& announcer() { return m_announcer; }

    // Runs work that a driver does not owe us, and returns its failure unless that has lost the device. If it has, or
    // if the runner dies, the engine repeats the test in a fresh runner, with the key among those to avoid.
    std::optional<Failure> tryOptional(const QString& key, const std::function<void()>& work);

    virtual const DeviceLimits& limits() const = 0;
    // Waits for all that was launched.
    virtual void finish() const = 0;
    // Starts what was launched, and tells without waiting whether it has all ended. finish() must still follow.
    virtual bool hasFinished() const = 0;
    virtual void throwIfCommandFailed() = 0;
    // After a refused allocation, to make room for a smaller one.
    virtual void releaseMemory() = 0;
    // What an exception of the API's own means for a test. Empty for any other.
    virtual std::optional<Failure> failureOf(const std::exception& error) const = 0;

    int oldestRevision = 1; // On this device, any test's earlier revisions measured in another way.
    QStringList avoidedKeys;
    Stopwatch sinceLastSample;
    bool answersPolls = true; // Some drivers notice the end of their work only while they are waited for.
    std::function<void()> raiseClocks = [] {};

private:
    Announcer m_announcer;
    QString m_optionalKey;
};

// Runs `work`, and returns whatever it throws as a Failure. The backend may be null, while it is being opened.
std::optional<Failure> failureIn(const Backend* backend, const std::function<void()>& work);

Reading readingOf(const Failure& failure);

} // namespace clgauge::harness
