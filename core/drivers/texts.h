#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class DriverText
{
    Q_DECLARE_TR_FUNCTIONS(Drivers)
};

} // namespace clgauge
