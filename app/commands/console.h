#pragma once

#include <QString>

namespace clgauge {

// Writes to standard output as it is. Throws an Error if that fails.
void printResult(const QByteArray& bytes);

// Writes a printable() line to standard error.
void printMessage(const QString& message);

} // namespace clgauge
