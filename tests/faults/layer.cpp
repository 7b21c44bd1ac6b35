#include "tests/faults/layer.h"

#include <QFile>

#include <atomic>
#include <cstring>

namespace clgauge::test::layer {
namespace {

cl_icd_dispatch nextCalls;

bool mayFireInThisProcess()
{
    static const bool isFirst =
        qEnvironmentVariableIsEmpty(variable::once)
        || QFile(qEnvironmentVariable(variable::once)).open(QIODevice::WriteOnly | QIODevice::NewOnly);
    return isFirst;
}

} // namespace

const cl_icd_dispatch& next()
{
    return nextCalls;
}

Fault fault()
{
    static const auto chosen = enumFromId<Fault>(qEnvironmentVariable(variable::fault));
    if (!chosen)
        qFatal("%s names no fault", variable::fault);
    return *chosen;
}

double amount(double usual)
{
    static const double chosen = qgetenv(variable::amount).toDouble();
    return chosen > 0 ? chosen : usual;
}

bool isAimedAt(const QString& text)
{
    static const QString only = qEnvironmentVariable(variable::only);
    return text.contains(only);
}

bool strikes(const QString& subject)
{
    static const int nth = qEnvironmentVariableIntValue(variable::nth);
    static std::atomic<int> chances = 0;
    if ((nth > 0 && ++chances != nth) || !mayFireInThisProcess())
        return false;
    if (QFile log(qEnvironmentVariable(variable::log)); !log.fileName().isEmpty() && log.open(QIODevice::Append))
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
    for (const auto hook : {hookBuilds, hookLaunches, hookTransfers, hookRefusals, hookTimes})
        hook(calls);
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
