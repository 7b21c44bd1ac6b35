#pragma once

#include "core/platform/cardsensors.h"

#include <functional>
#include <thread>

namespace clgauge {

// Samples a card twice a second on a thread of its own, for as long as it lives.
class SensorLoop
{
public:
    SensorLoop(std::unique_ptr<CardSensors> card, std::function<void(const SensorSample&)> report);

private:
    std::jthread m_thread;
};

} // namespace clgauge
