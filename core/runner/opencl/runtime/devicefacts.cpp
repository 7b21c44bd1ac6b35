#include "core/runner/opencl/runtime/devicefacts.h"

#include "core/platform/machine.h"

namespace clgauge::opencl {
namespace {

template<cl_device_info Query>
QString textOf(const cl::Device& device)
{
    return QString::fromUtf8(device.getInfo<Query>().c_str());
}

bool sharesMemory(const cl::Device& device)
{
    cl_bool unified = CL_TRUE; // Stays so where the query, which is deprecated, is refused.
    clGetDeviceInfo(device(), CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof unified, &unified, nullptr);
    return unified != CL_FALSE;
}

} // namespace

DeviceFacts DeviceFacts::of(const cl::Device& device)
{
    DeviceFacts facts;
    facts.version = QVersionNumber::fromString(textOf<CL_DEVICE_VERSION>(device).section(u' ', 1, 1));
    facts.extensions = textOf<CL_DEVICE_EXTENSIONS>(device).split(u' ', Qt::SkipEmptyParts);
    facts.isCpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0;
    facts.isEmulatedGpu =
        facts.isCpu && (device.getInfo<CL_DEVICE_EXECUTION_CAPABILITIES>() & CL_EXEC_NATIVE_KERNEL) == 0;
    if (!facts.isCpu)
        facts.vendor = static_cast<GpuVendor>(device.getInfo<CL_DEVICE_VENDOR_ID>());
    facts.hasCompiler = device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() != CL_FALSE;
    facts.hasDoubles = facts.extensions.contains(u"cl_khr_fp64");
    facts.hasHalves = facts.extensions.contains(u"cl_khr_fp16");
    facts.hasInt64 =
        textOf<CL_DEVICE_PROFILE>(device) == u"FULL_PROFILE" || facts.extensions.contains(u"cles_khr_int64");
    facts.hasImages = device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() != CL_FALSE;
    if (facts.extensions.contains(u"cl_nv_compiler_options")
        && facts.extensions.contains(u"cl_nv_device_attribute_query")) {
        facts.nvidiaComputeCapability = static_cast<int>(10 * device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>()
                                                         + device.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV>());
        facts.nvidiaDriverBranch = QVersionNumber::fromString(textOf<CL_DRIVER_VERSION>(device)).majorVersion();
    }
    cl_uint subGroups = 0; // Stays so where the query, which came with OpenCL 2.1, is refused.
    if (facts.version >= QVersionNumber(2, 1))
        clGetDeviceInfo(device(), CL_DEVICE_MAX_NUM_SUB_GROUPS, sizeof subGroups, &subGroups, nullptr);
    facts.hasSubGroups = subGroups > 0 || facts.extensions.contains(u"cl_khr_subgroups")
                         || facts.extensions.contains(u"cl_intel_subgroups");
    facts.computeUnits = std::max(1, static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()));
    facts.maxGroupSize = static_cast<qint64>(std::min(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
                                                      device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().at(0)));
    facts.localBytes = static_cast<qint64>(device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>());
    if (facts.hasImages) {
        facts.maxImageSide = static_cast<qint64>(
            std::min(device.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>(), device.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>()));
    }
    facts.maxAllocation = static_cast<qint64>(device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>());
    facts.memoryBytes = static_cast<qint64>(device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>());
    facts.hasOwnMemory = !facts.isCpu && !sharesMemory(device);
    facts.memoryBudget =
        facts.hasOwnMemory ? facts.memoryBytes / 2 : std::min(facts.memoryBytes, platform::physicalMemoryBytes()) / 4;
    return facts;
}

Support DeviceFacts::supportOf(Feature feature) const
{
    if (!hasCompiler)
        return Support::missing(Phrase::NoCompiler);
    switch (feature) {
    case Feature::Halves: // NVIDIA's driver has long computed with halves without saying so.
        return {hasHalves ? Support::Level::Present : Support::Level::Unadvertised, Phrase::HalfPrecision};
    case Feature::Doubles:
        return Support::ofFeature(Phrase::DoublePrecision, hasDoubles);
    case Feature::Int64:
        return Support::ofFeature(Phrase::Int64Arithmetic, hasInt64);
    case Feature::Images:
        return Support::ofFeature(Phrase::ImageSupport, hasImages);
    case Feature::SubGroups:
        return Support::ofFeature(Phrase::SubGroups, hasSubGroups);
    case Feature::MatrixUnits:
        if (nvidiaComputeCapability < 80)
            return Support::missing(nvidiaComputeCapability == 0 ? Phrase::NeedsPtx : Phrase::NeedsAmpere);
        break;
    case Feature::None:
        break;
    }
    return {};
}

} // namespace clgauge::opencl
