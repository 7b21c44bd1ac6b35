#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class DiagnosisText
{
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)
};

} // namespace clgauge
