#pragma once

#include "core/drivers/driversource.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace clgauge {

// Beside the program, wherever the two have been moved.
QString runnerPath();

// An environment in which a program sees these drivers and no others, and loads them as a C program would, for as long
// as this object lives.
class DriverIsolation
{
    Q_DECLARE_TR_FUNCTIONS(Drivers)

public:
    // Blocks. Throws an Error if no temporary folder can be written.
    explicit DriverIsolation(const QList<DriverSource>& sources, const QString& hostProgram = runnerPath());

    const QProcessEnvironment& environment() const { return m_environment; }
    // A program of the other API then works as always, and so can be told from one that this driver breaks.
    QProcessEnvironment environmentWithOtherApi() const;

private:
    QTemporaryDir m_vendors;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace clgauge
