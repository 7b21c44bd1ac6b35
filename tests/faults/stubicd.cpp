#include "tests/faults/faultkinds.h"

#include <QFileInfo>

#include <CL/cl_icd.h>

#include <cstdio>
#include <cstring>

#include <dlfcn.h>
#include <unistd.h>

// A driver that only lists itself, or fails to. Each copy takes its part from the variable that is named after it.
namespace {

using namespace clgauge;
using namespace clgauge::test;

// The loader expects this pointer at the start of every handle.
struct Object {
    const cl_icd_dispatch* calls;
    cl_uint number;
};

cl_icd_dispatch calls;
Object platform{&calls, 0};
std::array devices{Object{&calls, 1}, Object{&calls, 2}};

QString ownName()
{
    Dl_info info{};
    dladdr(&platform, &info);
    return QFileInfo(QFile::decodeName(info.dli_fname)).completeBaseName();
}

Stub load()
{
    const QByteArray name = ownName().toUtf8();
    if (QFile log(qEnvironmentVariable(variable::stubLog)); !log.fileName().isEmpty() && log.open(QIODevice::Append))
        log.write(name + '\n');
    const Stub stub =
        enumFromId<Stub>(qEnvironmentVariable((variable::stubPrefix + name).constData())).value_or(Stub::NoDevice);
    // The environment is all that two copies share.
    constexpr auto clashMark = "CLGAUGE_STUBS_CLASH_IN";
    if (stub == Stub::AbortOnLoad || (stub == Stub::Clash && qEnvironmentVariableIntValue(clashMark) == getpid())) {
        std::fprintf(stderr, "%s\n", lastWords);
        std::abort();
    }
    if (stub == Stub::Clash)
        qputenv(clashMark, QByteArray::number(getpid()));
    while (stub == Stub::BlockOnLoad)
        pause();
    return stub;
}

const Stub part = load();

QByteArray bytesOf(const auto& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value}; // NOLINT(bugprone-sizeof-expression): also pointers.
}

QByteArray terminated(const QString& text)
{
    return text.toUtf8() + '\0';
}

cl_int answer(const QByteArray& bytes, size_t size, void* value, size_t* sizeNeeded)
{
    if (bytes.isEmpty() || (value && std::cmp_less(size, bytes.size())))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, bytes.constData(), bytes.size());
    if (sizeNeeded)
        *sizeNeeded = bytes.size();
    return CL_SUCCESS;
}

cl_int getPlatformInfo(cl_platform_id, cl_platform_info query, size_t size, void* value, size_t* sizeNeeded)
{
    const QMap<cl_uint, QString> texts{
        {CL_PLATFORM_NAME, "Stub " + ownName()},  {CL_PLATFORM_VENDOR, "Stub"},
        {CL_PLATFORM_VERSION, "OpenCL 1.2 stub"}, {CL_PLATFORM_PROFILE, "FULL_PROFILE"},
        {CL_PLATFORM_EXTENSIONS, "cl_khr_icd"},   {CL_PLATFORM_ICD_SUFFIX_KHR, "STUB"},
    };
    return answer(texts.contains(query) ? terminated(texts[query]) : QByteArray(), size, value, sizeNeeded);
}

cl_device_type deviceType()
{
    return part == Stub::TwinGpus ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_CPU;
}

cl_int getDeviceInfo(cl_device_id device, cl_device_info query, size_t size, void* value, size_t* sizeNeeded)
{
    const cl_uint number = reinterpret_cast<const Object*>(device)->number;
    const bool isGpu = part == Stub::TwinGpus;
    const QMap<cl_uint, QByteArray> answers{
        {CL_DEVICE_NAME, terminated(isGpu ? "Stub GPU" : "Stub CPU")},
        {CL_DEVICE_VENDOR, terminated("Stub")},
        {CL_DEVICE_VERSION, terminated("OpenCL 1.2 stub")},
        {CL_DRIVER_VERSION, terminated("1.0")},
        {CL_DEVICE_EXTENSIONS, terminated(isGpu ? "cl_khr_pci_bus_info cl_khr_device_uuid" : "")},
        {CL_DEVICE_TYPE, bytesOf(deviceType())},
        {CL_DEVICE_PLATFORM, bytesOf(&platform)},
        {CL_DEVICE_PCI_BUS_INFO_KHR, bytesOf(cl_device_pci_bus_info_khr{0, 0xe0 + number, 0, 0})},
        {CL_DEVICE_UUID_KHR, QByteArray(CL_UUID_SIZE_KHR, number == 1 ? '\x5a' : '\0')},
    };
    return answer(answers.value(query), size, value, sizeNeeded);
}

cl_int getDevices(cl_platform_id, cl_device_type type, cl_uint room, cl_device_id* found, cl_uint* count)
{
    cl_uint offered = part == Stub::TwinGpus ? 2 : 1;
    if (part == Stub::NoDevice || !(type & deviceType()))
        offered = 0;
    for (cl_uint i = 0; found && i < std::min(room, offered); ++i)
        found[i] = reinterpret_cast<cl_device_id>(&devices.at(i));
    if (count)
        *count = offered;
    return offered ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

cl_int getPlatforms(cl_uint room, cl_platform_id* found, cl_uint* count)
{
    calls.clGetPlatformInfo = getPlatformInfo;
    calls.clGetDeviceIDs = getDevices;
    calls.clGetDeviceInfo = getDeviceInfo;
    calls.clRetainDevice = calls.clReleaseDevice = [](cl_device_id) { return CL_SUCCESS; };
    calls.clCreateContext = [](auto, auto, auto, auto, auto, cl_int* code) -> cl_context {
        if (code)
            *code = CL_DEVICE_NOT_AVAILABLE;
        return nullptr;
    };
    if (count)
        *count = part == Stub::NoPlatform ? 0 : 1;
    if (part == Stub::NoPlatform)
        return CL_PLATFORM_NOT_FOUND_KHR;
    if (found && room > 0)
        *found = reinterpret_cast<cl_platform_id>(&platform);
    return CL_SUCCESS;
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): Khronos's header has its own style.
extern "C" void* clGetExtensionFunctionAddress(const char* name)
{
    if (qstrcmp(name, "clIcdGetPlatformIDsKHR") == 0)
        return reinterpret_cast<void*>(getPlatforms);
    return qstrcmp(name, "clGetPlatformInfo") == 0 ? reinterpret_cast<void*>(getPlatformInfo) : nullptr;
}
