#pragma once

#include "core/model/conditions.h"
#include "core/platform/cardsensors.h"

#include <QElapsedTimer>

#include <functional>
#include <mutex>
#include <thread>

namespace clgauge {

// Samples a card twice a second on a thread of its own, for as long as it lives.
class SensorLoop
{
public:
    SensorLoop(std::unique_ptr<CardSensors> card, std::function<void(const SensorSample&)> report);

    // Fills in the card's part, for a reading that has just ended.
    void describe(Conditions& conditions);
    std::optional<qint64> freeBytes();
    CardCounters counters();

private:
    SensorSample take();
    void run(const std::stop_token& stop, const std::function<void(const SensorSample&)>& report);

    QElapsedTimer m_clock;
    std::mutex m_mutex;
    std::unique_ptr<CardSensors> m_card;
    std::jthread m_thread;
};

} // namespace clgauge
