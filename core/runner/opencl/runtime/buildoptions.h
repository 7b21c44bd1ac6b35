#pragma once

#include "core/runner/harness/shape.h"

namespace clgauge::opencl {

// Those that several kernels know. A benchmark declares its others itself.
namespace define {
inline constexpr harness::Define scalar{"SCALAR"}, bits{"BITS"}, width{"WIDTH"};
inline constexpr harness::Define chains{"CHAINS"}, steps{"STEPS"}, run{"RUN"}, rows{"ROWS"}, columns{"COLUMNS"};
inline constexpr harness::Define tileM{"TILE_M"}, tileN{"TILE_N"};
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
