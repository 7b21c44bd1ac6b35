#pragma once

#include <QString>

namespace clgauge {

inline constexpr qint64 maxFileBytes = 16 << 20;

// Reads a file, or standard input for "-". Throws an Error that names it and the cause, also past maxFileBytes.
QByteArray readFile(const QString& path);

// Replaces the file whole or, throwing an Error that names it and the cause, not at all.
void writeFile(const QString& path, const QByteArray& content);

// Throws as writeFile() would, but changes nothing.
void checkWritable(const QString& path);

// The trimmed start of a small text file, such as sysfs has; empty if it cannot be read.
QString readAttribute(const QString& path);

} // namespace clgauge
