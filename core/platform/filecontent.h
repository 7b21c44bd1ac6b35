#pragma once

#include <QFileDevice>

#include <filesystem>

namespace clgauge {

inline constexpr qint64 maxFileBytes = 16 << 20;

// Reads a file, or standard input for "-". Throws an Error that names it and the cause, also past the limit.
QByteArray readFile(const QString& path, qint64 limit = maxFileBytes);

// Replaces the file whole or, throwing an Error that names it and the cause, not at all. A stream is written to.
void writeFile(const QString& path, const QByteArray& content);

// Throws as writeFile() would, but changes nothing.
void checkWritable(const QString& path);

// To be asked right after a failed write.
QString causeOfFailure(const QFileDevice& file);

// A pipe, a device, or one of this process's own descriptors, such as /dev/stdout.
bool isStream(const QString& path);
bool isStandardOutput(const QString& path);

// Qt cannot name a file whose name is not UTF-8. These carry its bytes in a text that readFile() takes.
QString pathText(const std::filesystem::path& path);
std::filesystem::path nativePath(const QString& text);

// The trimmed start of a small text file, such as sysfs has; empty if it cannot be read.
QString readAttribute(const QString& path);

} // namespace clgauge
