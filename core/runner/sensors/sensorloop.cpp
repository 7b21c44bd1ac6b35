#include "core/runner/sensors/sensorloop.h"

#include <QElapsedTimer>

namespace clgauge {

SensorLoop::SensorLoop(std::unique_ptr<CardSensors> card, std::function<void(const SensorSample&)> report)
    : m_thread([card = std::move(card), report = std::move(report)](const std::stop_token& stop) {
        using namespace std::chrono_literals;
        QElapsedTimer clock;
        clock.start();
        // The first sample comes early, so that even a short pass has one.
        for (auto pause = 100ms; !stop.stop_requested(); pause = 500ms) {
            std::this_thread::sleep_for(pause);
            const SensorSample sample = card->sample(clock.nsecsElapsed() / 1e9);
            if (sample.clockMhz || sample.celsius || sample.watts || sample.otherLoad)
                report(sample);
        }
    })
{
}

} // namespace clgauge
