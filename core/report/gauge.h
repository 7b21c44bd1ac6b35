#pragma once

#include "core/analysis/sensorrange.h"
#include "core/model/unit.h"

#include <QCoreApplication>

namespace clgauge {

// One of the things that sensors measure.
struct Gauge {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    QString name;
    QString unit;
    SensorField field;

    QString title() const { return tr("%1, %2").arg(name, unit); }
    QString text(double value) const { return formatNumber(value) + u' ' + unit; }

    static QList<Gauge> all()
    {
        return {{tr("Clock"), tr("MHz"), &SensorSample::clockMhz},
                {tr("Temperature"), QStringLiteral("°C"), &SensorSample::celsius},
                {tr("Power"), tr("W"), &SensorSample::watts}};
    }

    // Of a stability test.
    static QList<Gauge> rates(const QString& flops = Unit::gflops().symbol)
    {
        return {{tr("Memory"), QStringLiteral("GB/s"), &SensorSample::memoryRate},
                {tr("Arithmetic"), flops, &SensorSample::computeRate}};
    }
};

} // namespace clgauge
