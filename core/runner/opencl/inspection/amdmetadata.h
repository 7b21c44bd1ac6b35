#pragma once

#include "core/model/coderecord.h"

#include <QMap>

namespace clgauge::opencl {

// Registers and spills by kernel, from the note that ROCm's compiler puts into a binary. Empty if it is not one.
QMap<QString, KernelCode> kernelsInAmdMetadata(const QByteArray& metadata);

} // namespace clgauge::opencl
