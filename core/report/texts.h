#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of all that reports say.
class ReportText
{
    Q_DECLARE_TR_FUNCTIONS(Report)
};

} // namespace clgauge
