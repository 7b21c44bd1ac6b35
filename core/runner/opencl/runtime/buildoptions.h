#pragma once

#include "core/runner/harness/defines.h"

namespace clgauge::opencl {

namespace define {
using namespace harness::define;
} // namespace define

struct BuildOption {
    BuildOption() = default;
    BuildOption(harness::Define define, const QString& value);
    BuildOption(harness::Define define, qint64 value);
    // Its defines, and the size of its groups as GROUP.
    BuildOption(const harness::Shape& shape);
    static BuildOption flag(harness::Define define);
    // "CL3.0"
    static BuildOption language(const QString& standard);

    QString text;
};

using BuildOptions = QList<BuildOption>;

} // namespace clgauge::opencl
