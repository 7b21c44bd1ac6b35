#include "core/engine/cardwatch.h"

#include "core/engine/runnerprocess.h"

#include <QElapsedTimer>

namespace clgauge {

CardWatch::CardWatch(const DeviceDescription& card)
    : m_thread([this, card](const std::stop_token& stop) {
        RunnerProcess runner(QProcessEnvironment::systemEnvironment(), stop);
        runner.send(protocol::Watch{card});
        QElapsedTimer clock;
        clock.start();
        for (;;) {
            auto event = runner.next(QDeadlineTimer::Forever);
            auto* sample = std::get_if<SensorSample>(std::get_if<protocol::Reply>(&event));
            if (!sample)
                return;
            sample->seconds = static_cast<double>(clock.elapsed()) / 1e3;
            QMetaObject::invokeMethod(this, [this, taken = *sample] { add(taken); });
        }
    })
{
}

QList<SensorSample> CardWatch::samples() const
{
    QList<SensorSample> samples = m_samples;
    for (SensorSample& sample : samples)
        sample.seconds -= m_samples.first().seconds;
    return samples;
}

void CardWatch::add(const SensorSample& sample)
{
    constexpr double keptSeconds = 120;
    m_samples.removeIf([&](const SensorSample& old) { return old.seconds < sample.seconds - keptSeconds; });
    // Nothing is being measured, so nothing is disturbed.
    m_samples.append({sample.seconds, sample.clockMhz, sample.celsius, sample.watts});
    emit sampled();
}

} // namespace clgauge
