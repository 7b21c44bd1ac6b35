#pragma once

#include <QStringList>

#include <optional>

// The parts of a metric's dotted id.
namespace clgauge::metric {

// "int" for "int.i32.x4".
QString group(const QString& id);

// The id less its vector width or sweep point: "int.i32" for "int.i32.x4", "sweep.latency" for "sweep.latency.4096".
QString family(const QString& id);

// The id less the layout of its matrices: "blas.sgemm" for "blas.sgemm.nt". Any other id is its own routine.
QString routine(const QString& id);

std::optional<int> vectorWidth(const QString& id);
std::optional<qint64> sweepPoint(const QString& id);

// Whether `prefix` is the id or whole leading parts of it.
bool isWithin(QStringView id, QStringView prefix);
bool isWithinAny(QStringView id, const QStringList& prefixes);

// The first of these prefixes that no id is within.
std::optional<QString> unmatched(const QStringList& prefixes, const QStringList& ids);

// Ids or leading parts as people list them: "fp32, BLAS.sgemm".
QStringList listedIn(const QString& text);

} // namespace clgauge::metric
