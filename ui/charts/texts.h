#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of charts and pictures.
class ChartText
{
    Q_DECLARE_TR_FUNCTIONS(Chart)
};

} // namespace clgauge
