#pragma once

#include "core/model/sensorsample.h"

#include <QCoreApplication>

namespace clgauge {

// One of the things that sensors measure.
struct Gauge {
    Q_DECLARE_TR_FUNCTIONS(Gauge)

public:
    QString title;
    std::optional<double> SensorSample::*field;

    static QList<Gauge> all()
    {
        return {{tr("Clock, MHz"), &SensorSample::clockMhz},
                {tr("Temperature, °C"), &SensorSample::celsius},
                {tr("Power, W"), &SensorSample::watts}};
    }
};

} // namespace clgauge
