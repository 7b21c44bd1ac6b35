#include "core/runner/sensors/sensorloop.h"

#include "core/platform/hostload.h"

namespace clgauge {

SensorLoop::SensorLoop(std::unique_ptr<CardSensors> card, std::function<void(const SensorSample&)> report)
    : m_card(std::move(card))
{
    m_clock.start();
    // Counters tell nothing until they are read a second time.
    take();
    m_thread = std::jthread([this, report = std::move(report)](const std::stop_token& stop) { run(stop, report); });
}

SensorSample SensorLoop::take()
{
    const std::scoped_lock lock(m_mutex);
    return m_card->sample(static_cast<double>(m_clock.nsecsElapsed()) / 1e9);
}

void SensorLoop::describe(Conditions& conditions)
{
    const std::scoped_lock lock(m_mutex);
    const SensorSample now = m_card->glance();
    const CardUse use = m_card->useByOthers();
    conditions.clockMhz = now.clockMhz;
    conditions.memoryClockMhz = now.memoryClockMhz;
    conditions.celsius = now.celsius;
    conditions.throttles = now.throttles;
    conditions.otherLoad = savedShare(use.share);
    conditions.otherBytes = use.bytes;
}

std::optional<qint64> SensorLoop::freeBytes()
{
    const std::scoped_lock lock(m_mutex);
    return m_card->freeBytes();
}

CardCounters SensorLoop::counters()
{
    const std::scoped_lock lock(m_mutex);
    return m_card->counters();
}

void SensorLoop::run(const std::stop_token& stop, const std::function<void(const SensorSample&)>& report)
{
    using namespace std::chrono_literals;
    platform::ThreadClocks::leaveOutThisThread();
    // The first sample comes early, so that even a short pass has one.
    for (auto pause = 100ms; !stop.stop_requested(); pause = 500ms) {
        std::this_thread::sleep_for(pause);
        if (const SensorSample sample = take(); sample.clockMhz || sample.celsius || sample.watts || sample.otherLoad)
            report(sample);
    }
}

} // namespace clgauge
