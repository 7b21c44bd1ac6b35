#pragma once

#include "core/drivers/driversource.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace clgauge {

// An environment in which any OpenCL program sees these drivers and no others, for as long as this object lives.
class DriverIsolation
{
    Q_DECLARE_TR_FUNCTIONS(DriverIsolation)

public:
    // Throws an Error if no temporary folder can be written.
    explicit DriverIsolation(const QList<DriverSource>& sources);

    const QProcessEnvironment& environment() const { return m_environment; }

private:
    QTemporaryDir m_vendors;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace clgauge
