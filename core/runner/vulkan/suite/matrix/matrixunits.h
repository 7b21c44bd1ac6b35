#pragma once

#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {

namespace define {
inline constexpr Define m{"M"}, n{"N"}, k{"K"}, subgroup{"SUBGROUP"};
} // namespace define

// One kind of product on the matrix units, through VK_KHR_cooperative_matrix.
struct MatrixProduct {
    QString file;
    QString element; // As in MatrixShape.
    QString sum;

    // The largest that the device has.
    std::optional<MatrixShape> shapeOn(const DeviceFacts& facts) const;
    Support support(const DeviceFacts& facts) const;
    // The constants of matrix.glsl, for a device with support.
    QMap<Define, int> defines(const DeviceFacts& facts) const;
};

} // namespace clgauge::vulkan
