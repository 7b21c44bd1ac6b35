#pragma once

#include <QString>

#include <stop_token>

namespace clgauge {

// The name and version of the package that owns a library, by dpkg, rpm, pacman or conda; empty if none does. Blocks.
QString packageOf(const QString& libraryPath, const std::stop_token& stop);

} // namespace clgauge
