#pragma once

#include "core/model/devicedescription.h"
#include "core/model/sensorsample.h"

#include <QObject>

#include <thread>

namespace clgauge {

// Reads a card's sensors for as long as it lives, in a runner that loads no driver.
class CardWatch : public QObject
{
    Q_OBJECT

public:
    explicit CardWatch(const DeviceDescription& card);

    // Of the last two minutes. Their seconds count from the first.
    QList<SensorSample> samples() const;

signals:
    void sampled();

private:
    void add(const SensorSample& sample);

    QList<SensorSample> m_samples;
    std::jthread m_thread;
};

} // namespace clgauge
