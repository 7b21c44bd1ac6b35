#pragma once

#include "core/model/devicedescription.h"
#include "core/runner/vulkan/runtime/vk.h"

#include <QStringList>

namespace clgauge::vulkan {

// A product that the matrix units take: m x k times k x n, added to m x n. Types are named as in GLSL: "float16_t".
struct MatrixShape {
    int m = 0;
    int n = 0;
    int k = 0;
    QString a;
    QString b;
    QString sum;
};

// What a device may be asked to enable. A structure that it does not know stays false.
struct DeviceFeatures {
    vk::PhysicalDeviceFeatures2 base;
    vk::PhysicalDeviceVulkan11Features v11;
    vk::PhysicalDeviceVulkan12Features v12;
    vk::PhysicalDeviceShaderIntegerDotProductFeatures dotProduct;
    vk::PhysicalDeviceSubgroupSizeControlFeatures subgroupSize;
    vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR executables;
#ifdef VK_KHR_cooperative_matrix
    vk::PhysicalDeviceCooperativeMatrixFeaturesKHR matrix;
#endif
#ifdef VK_KHR_shader_bfloat16
    vk::PhysicalDeviceShaderBfloat16FeaturesKHR bfloat16;
#endif
#ifdef VK_EXT_shader_float8
    vk::PhysicalDeviceShaderFloat8FeaturesEXT float8;
#endif

    bool hasBfloats() const;
    // Chains the structures of these extensions to `base`, and returns the extensions that have one.
    std::vector<const char*> link(const QStringList& extensions);
};

// All that a driver says of a device. Before Vulkan 1.2, which the shaders need, only the basics are asked for.
struct DeviceInfo {
    vk::PhysicalDevice handle;
    QStringList extensions; // Sorted.
    vk::PhysicalDeviceProperties properties;
    vk::PhysicalDeviceVulkan11Properties v11;
    vk::PhysicalDeviceVulkan12Properties v12;
    vk::PhysicalDeviceSubgroupSizeControlProperties subgroupSize;
    vk::PhysicalDeviceShaderIntegerDotProductProperties dotProduct;
    vk::PhysicalDevicePCIBusInfoPropertiesEXT pci;
    vk::PhysicalDeviceShaderSMBuiltinsPropertiesNV nvidia;
    vk::PhysicalDeviceShaderCoreProperties2AMD amd;
    DeviceFeatures features;
    vk::PhysicalDeviceMemoryProperties memory;
    std::vector<vk::QueueFamilyProperties> queueFamilies;
    QList<MatrixShape> matrixShapes;

    static DeviceInfo of(vk::PhysicalDevice device);

    bool has(const char* extension) const { return extensions.contains(QLatin1String(extension)); }
    bool isRecentEnough() const { return properties.apiVersion >= VK_API_VERSION_1_2; }
    GpuVendor vendor() const { return static_cast<GpuVendor>(properties.vendorID); }
    bool isNvidiasOwn() const { return v12.driverID == vk::DriverId::eNvidiaProprietary; }
    bool mayRequireSubgroupsOf(std::uint32_t size) const;
    // 0 unless a vendor's extension tells.
    int computeUnits() const { return static_cast<int>(nvidia.shaderSMCount + amd.activeComputeUnitCount); }
    // The largest heap of the device's own.
    qint64 memoryBytes() const;
};

} // namespace clgauge::vulkan
