#pragma once

#include <QString>

namespace clgauge::problems {

// The ids under which each suite has the GEMMs on random fractions that a stability test runs.
inline const QString matrixHeaterId = QStringLiteral("matrix.hgemm");
inline const QString plainHeaterId = QStringLiteral("heater.plain");

} // namespace clgauge::problems
