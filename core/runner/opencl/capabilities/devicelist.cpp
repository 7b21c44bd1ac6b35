#include "core/runner/opencl/capabilities/devicelist.h"

#include "core/drivers/driverbuild.h"
#include "core/model/enumnames.h"
#include "core/runner/opencl/capabilities/capabilities.h"
#include "core/runner/opencl/runtime/devicefacts.h"
#include "core/runner/opencl/runtime/errors.h"
#include "core/runner/sensors/findsensors.h"

#include <QFileInfo>

namespace clgauge {
namespace {

// Throws a cl::Error, but not for the code that only says that there are none.
template<typename Handle>
std::vector<Handle> handlesFrom(const char* call, cl_int noneCode, auto get)
{
    cl_uint count = 0;
    cl_int code = get(0, nullptr, &count);
    std::vector<Handle> handles(code == CL_SUCCESS ? count : 0);
    if (!handles.empty())
        code = get(count, handles.data(), nullptr);
    if (code != CL_SUCCESS && code != noneCode)
        throw cl::Error(code, call);
    return handles;
}

void addPlatform(FoundDevices& found, cl_platform_id platform)
{
    found.platforms << opencl::nameOf(platform);
    const auto getDevices = [&](auto... arguments) {
        return clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, arguments...);
    };
    try {
        for (cl_device_id handle : handlesFrom<cl_device_id>("clGetDeviceIDs", CL_DEVICE_NOT_FOUND, getDevices)) {
            DeviceDescription device = opencl::identify(handle);
            device.ordinal = static_cast<int>(std::ranges::count_if(
                found.devices, [&](const FoundDevice& earlier) { return earlier.device.name == device.name; }));
            found.devices << FoundDevice{handle, device, opencl::driverVersionOf(handle)};
        }
    } catch (const cl::Error& error) {
        found.problem = opencl::describe(error).english;
    }
}

// Nothing if the driver does not answer; a run then says why.
QStringList lackingFeatures(cl_device_id device)
{
    QStringList ids;
    try {
        const auto facts = opencl::DeviceFacts::of(cl::Device(device, true));
        for (const Feature feature : everyValueOf<Feature>()) {
            if (feature != Feature::None && facts.supportOf(feature).level == harness::Support::Level::Missing)
                ids << idOf(feature);
        }
    } catch (const cl::Error&) {
        return {};
    }
    return ids;
}

protocol::ListedDevice inspect(const FoundDevice& found)
{
    protocol::ListedDevice listed{found.device, found.driverVersion, opencl::readCapabilities(found.handle)};
    listed.capabilities.lacks = lackingFeatures(found.handle);
    completeListing(listed);
    return listed;
}

// The loader skips a driver without a word. This asks the library itself, and is empty if that finds no fault.
QString whyNoPlatform(const platform::SharedLibrary& library)
{
    if (!library.loadError().isEmpty())
        return library.loadError();
    constexpr auto entryPoint = "clIcdGetPlatformIDsKHR";
    const auto lookUp = reinterpret_cast<void* (*)(const char*)>(library.resolve("clGetExtensionFunctionAddress"));
    const auto getPlatforms = reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(lookUp ? lookUp(entryPoint) : nullptr);
    if (!getPlatforms)
        return QStringLiteral("%1 is not an OpenCL driver: it has no %2.").arg(library.path(), entryPoint);
    cl_uint count = 0;
    if (const cl_int code = getPlatforms(0, nullptr, &count); code != CL_SUCCESS)
        return opencl::describe(cl::Error(code, entryPoint)).english;
    return count == 0 ? QStringLiteral("%1 returned no platform.").arg(entryPoint) : QString();
}

// What serves a device in the place of the library that was meant, if anything does: another driver, or another copy
// that has displaced its functions. A library may itself hand over to one of another name.
QString impostorOf(const FoundDevice& found, const QString& meantPath, bool loaderTookIt)
{
    if (!loaderTookIt)
        return found.device.platform;
    // Every handle that the loader accepts starts with its driver's table of functions.
    const auto* functions = *reinterpret_cast<const cl_icd_dispatch* const*>(found.handle);
    const QString path = platform::libraryPathOf(reinterpret_cast<QFunctionPointer>(functions->clGetDeviceInfo));
    return path != meantPath && QFileInfo(path).baseName() == QFileInfo(meantPath).baseName() ? path : QString();
}

} // namespace

FoundDevices findDevices()
{
    FoundDevices found;
    try {
        for (cl_platform_id platform :
             handlesFrom<cl_platform_id>("clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR, clGetPlatformIDs)) {
            addPlatform(found, platform);
        }
    } catch (const cl::Error& error) {
        found.problem = opencl::describe(error).english;
    }
    return found;
}

protocol::Devices listDevices(const QString& library)
{
    const FoundDevices found = findDevices();
    protocol::Devices reply{.platforms = found.platforms, .problem = found.problem};
    for (const FoundDevice& device : found.devices)
        reply.devices << inspect(device);
    if (library.isEmpty())
        return reply;

    const bool loaderTookIt = platform::isLoaded(library);
    const platform::SharedLibrary driver(library);
    reply.libraryPath = driver.path();
    reply.buildId = buildIdOf(driver);
    if (reply.platforms.isEmpty() && reply.problem.isEmpty())
        reply.problem = whyNoPlatform(driver);
    if (!found.devices.isEmpty())
        reply.impostor = impostorOf(found.devices.first(), reply.libraryPath, loaderTookIt);
    if (!reply.impostor.isEmpty()) {
        reply.platforms.clear();
        reply.devices.clear();
    }
    return reply;
}

} // namespace clgauge
