#pragma once

#include "core/runner/harness/shape.h"

// Those that several kernels know. A benchmark declares its others itself.
namespace clgauge::harness::define {
inline constexpr Define scalar{"SCALAR"}, bits{"BITS"}, width{"WIDTH"};
inline constexpr Define chains{"CHAINS"}, steps{"STEPS"}, run{"RUN"}, rows{"ROWS"}, columns{"COLUMNS"};
inline constexpr Define tileM{"TILE_M"}, tileN{"TILE_N"}, tileWords{"TILE_WORDS"}, depth{"DEPTH"};
} // namespace clgauge::harness::define
