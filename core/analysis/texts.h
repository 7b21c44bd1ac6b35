#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class AnalysisText
{
    Q_DECLARE_TR_FUNCTIONS(Analysis)
};

} // namespace clgauge
