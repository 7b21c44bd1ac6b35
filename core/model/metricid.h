#pragma once

#include <QString>

#include <optional>

// The parts of a metric's dotted id.
namespace clgauge::metric {

// "int" for "int.i32.x4".
QString group(const QString& id);

// The id less its vector width or sweep point: "int.i32" for "int.i32.x4", "sweep.latency" for "sweep.latency.4096".
QString family(const QString& id);

std::optional<int> vectorWidth(const QString& id);
std::optional<qint64> sweepPoint(const QString& id);

// Whether `prefix` is the id or whole leading parts of it.
bool isWithin(QStringView id, QStringView prefix);

} // namespace clgauge::metric
