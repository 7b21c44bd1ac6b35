#pragma once

#include "core/protocol/messages.h"

#include <functional>

namespace clgauge::harness {

using ProgressSink = std::function<void(const protocol::Progress&)>;

// Tells the engine what the driver is about to be asked, so that a crash or hang can be pinned on it.
class Announcer
{
public:
    explicit Announcer(ProgressSink sink);

    void beginTest();
    void announce(const Tuning& tuning) { m_sink({.tuning = tuning}); }
    // A conformance test also names the functions that the attempt is about, and reports each one's outcome.
    void announce(const Attempt& attempt, const QStringList& suspects = {});
    void report(const FunctionOutcome& outcome);
    void reportAllSettled();
    void signOfLife();
    // See Backend::tryOptional(). An empty key ends it.
    void markOptional(const QString& key) { m_sink({.optionalKey = key}); }

    // Runs a kernel that only prepares or checks data, then makes the measured one the suspect again.
    void runHelper(const std::function<void()>& work);

    // While the clock runs, nothing is sent.
    void setTiming(bool timing) { m_timing = timing; }
    bool isTiming() const { return m_timing; }

private:
    ProgressSink m_sink;
    std::optional<Attempt> m_last;
    int m_count = 0;
    bool m_timing = false;
};

} // namespace clgauge::harness
