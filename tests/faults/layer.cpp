#include "tests/faults/layer.h"

#include <QFile>

#include <cstring>

namespace clgauge::test::layer {
namespace {

// The fault in force, and what it has done so far.
struct Setting {
    QByteArray log; // No two faults of one process share it, so it tells when the setting has changed.
    Fault fault = Fault::Observe;
    QString only;
    QStringList except;
    int nth = 0;
    double amount = 0;
    int chances = 0;
    std::optional<bool> isFirstProcess;
    cl_icd_dispatch calls{};
};

cl_icd_dispatch nextCalls;
Setting setting;

void readSetting()
{
    setting = {.log = qgetenv(variable::log),
               .only = qEnvironmentVariable(variable::only),
               .except = qEnvironmentVariable(variable::except).split(u',', Qt::SkipEmptyParts),
               .nth = qEnvironmentVariableIntValue(variable::nth),
               .amount = qgetenv(variable::amount).toDouble(),
               .calls = nextCalls};
    hookFalseUnmaps(setting.calls);
    if (qEnvironmentVariableIsEmpty(variable::fault))
        return;
    const auto chosen = enumFromId<Fault>(qEnvironmentVariable(variable::fault));
    if (!chosen)
        qFatal("%s names no fault", variable::fault);
    setting.fault = *chosen;
    for (const auto hook : {hookBuilds, hookCode, hookLaunches, hookTransfers, hookRefusals, hookTimes})
        hook(setting.calls);
}

template<auto call>
void intercept(cl_icd_dispatch& calls)
{
    calls.*call = [](auto... arguments) {
        if (qgetenv(variable::log) != setting.log)
            readSetting();
        return (setting.calls.*call)(arguments...);
    };
}

template<auto... call>
void interceptEach(cl_icd_dispatch& calls)
{
    (intercept<call>(calls), ...);
}

// Every call that some fault replaces.
void interceptAll(cl_icd_dispatch& calls)
{
    using Calls = cl_icd_dispatch;
    interceptEach<&Calls::clCreateCommandQueue, &Calls::clCreateBuffer, &Calls::clCreateProgramWithSource,
                  &Calls::clBuildProgram, &Calls::clGetProgramInfo, &Calls::clGetKernelWorkGroupInfo,
                  &Calls::clCreateKernel, &Calls::clSetKernelArg, &Calls::clEnqueueNDRangeKernel,
                  &Calls::clEnqueueReadBuffer, &Calls::clEnqueueWriteBuffer, &Calls::clEnqueueCopyBuffer,
                  &Calls::clEnqueueFillBuffer, &Calls::clEnqueueMapBuffer, &Calls::clEnqueueUnmapMemObject,
                  &Calls::clFlush, &Calls::clFinish, &Calls::clWaitForEvents, &Calls::clGetEventProfilingInfo>(calls);
}

bool mayFireInThisProcess()
{
    if (!setting.isFirstProcess) {
        setting.isFirstProcess =
            qEnvironmentVariableIsEmpty(variable::once)
            || QFile(qEnvironmentVariable(variable::once)).open(QIODevice::WriteOnly | QIODevice::NewOnly);
    }
    return *setting.isFirstProcess;
}

} // namespace

const cl_icd_dispatch& next()
{
    return nextCalls;
}

Fault fault()
{
    return setting.fault;
}

double amount(double usual)
{
    return setting.amount > 0 ? setting.amount : usual;
}

bool isAimedAt(const QString& text)
{
    return text.contains(setting.only) && !setting.except.contains(text);
}

bool strikes(const QString& subject)
{
    if ((setting.nth > 0 && ++setting.chances != setting.nth) || !mayFireInThisProcess())
        return false;
    if (QFile log(QFile::decodeName(setting.log)); !setting.log.isEmpty() && log.open(QIODevice::Append))
        log.write(subject.toUtf8() + '\n');
    return true;
}

bool strikes(Fault wanted, const QString& subject)
{
    return fault() == wanted && isAimedAt(subject) && strikes(subject);
}

QString nameOf(cl_kernel kernel)
{
    std::array<char, 256> name{};
    next().clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size() - 1, name.data(), nullptr);
    return QString::fromUtf8(name.data());
}

cl_int pretend(cl_command_queue queue, cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    return event ? next().clEnqueueMarkerWithWaitList(queue, waitCount, waitList, event) : CL_SUCCESS;
}

} // namespace clgauge::test::layer

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): Khronos's header names them in its own style.
extern "C" {

cl_int clGetLayerInfo(cl_layer_info query, size_t size, void* value, size_t* sizeNeeded)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (query != CL_LAYER_API_VERSION || (value && size < sizeof version))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, &version, sizeof version);
    if (sizeNeeded)
        *sizeNeeded = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries, const cl_icd_dispatch** own)
{
    using namespace clgauge::test::layer;
    static cl_icd_dispatch calls;
    *ownEntries = std::min<cl_uint>(entries, sizeof calls / sizeof(void*));
    std::memcpy(&nextCalls, target, *ownEntries * sizeof(void*));
    calls = nextCalls;
    interceptAll(calls);
    readSetting();
    *own = &calls;
    return CL_SUCCESS;
}

// Khronos's loader has wanted these two as well since 2025.
cl_int clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries,
                                 const cl_icd_dispatch** own, const cl_properties*)
{
    return clInitLayer(entries, target, ownEntries, own);
}

cl_int clDeinitLayer()
{
    return CL_SUCCESS;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
