#pragma once

#include "core/model/enumnames.h"

namespace clgauge {

// The interface through which a driver is measured.
enum class Api { OpenCl, Vulkan };

constexpr auto enumNames(Api)
{
    return std::array{"opencl", "vulkan"};
}

inline QString displayName(Api api)
{
    return api == Api::Vulkan ? QStringLiteral("Vulkan") : QStringLiteral("OpenCL");
}

} // namespace clgauge
