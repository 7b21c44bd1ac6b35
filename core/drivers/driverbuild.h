#pragma once

#include "core/platform/sharedlibrary.h"

#include <stop_token>

// What tells two builds of a driver apart, since builds share version strings.
namespace clgauge {

// The linker's build id, or else a hash of the file; in hexadecimal. Empty if the library is not loaded.
QString buildIdOf(const platform::SharedLibrary& library);

// The name and version of the package that owns a library, by conda or the system; empty if none does. Blocks.
QString packageOf(const QString& libraryPath, const std::stop_token& stop);

} // namespace clgauge
