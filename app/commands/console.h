#pragma once

#include <QString>

namespace clgauge {

// Writes to standard output as it is. Throws an Error if that fails.
void printResult(const QByteArray& bytes);

// Without any control characters that a driver or file has put in it, but for line ends and tabs.
QString printable(QString text);

// Writes a printable() line to standard error.
void printMessage(const QString& message);

} // namespace clgauge
