#include "core/runner/opencl/runtime/errors.h"

#include "core/model/notes/phrase.h"

#include <algorithm>
#include <array>

namespace clgauge::opencl {
namespace {

struct NamedCode {
    cl_int code;
    const char* name;
};

#define CLGAUGE_CODE(name) (NamedCode{name, #name})
constexpr std::array errorCodes{
    CLGAUGE_CODE(CL_SUCCESS),
    CLGAUGE_CODE(CL_DEVICE_NOT_FOUND),
    CLGAUGE_CODE(CL_DEVICE_NOT_AVAILABLE),
    CLGAUGE_CODE(CL_COMPILER_NOT_AVAILABLE),
    CLGAUGE_CODE(CL_MEM_OBJECT_ALLOCATION_FAILURE),
    CLGAUGE_CODE(CL_OUT_OF_RESOURCES),
    CLGAUGE_CODE(CL_OUT_OF_HOST_MEMORY),
    CLGAUGE_CODE(CL_PROFILING_INFO_NOT_AVAILABLE),
    CLGAUGE_CODE(CL_MEM_COPY_OVERLAP),
    CLGAUGE_CODE(CL_IMAGE_FORMAT_MISMATCH),
    CLGAUGE_CODE(CL_IMAGE_FORMAT_NOT_SUPPORTED),
    CLGAUGE_CODE(CL_BUILD_PROGRAM_FAILURE),
    CLGAUGE_CODE(CL_MAP_FAILURE),
    CLGAUGE_CODE(CL_MISALIGNED_SUB_BUFFER_OFFSET),
    CLGAUGE_CODE(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST),
    CLGAUGE_CODE(CL_COMPILE_PROGRAM_FAILURE),
    CLGAUGE_CODE(CL_LINKER_NOT_AVAILABLE),
    CLGAUGE_CODE(CL_LINK_PROGRAM_FAILURE),
    CLGAUGE_CODE(CL_DEVICE_PARTITION_FAILED),
    CLGAUGE_CODE(CL_KERNEL_ARG_INFO_NOT_AVAILABLE),
    CLGAUGE_CODE(CL_INVALID_VALUE),
    CLGAUGE_CODE(CL_INVALID_DEVICE_TYPE),
    CLGAUGE_CODE(CL_INVALID_PLATFORM),
    CLGAUGE_CODE(CL_INVALID_DEVICE),
    CLGAUGE_CODE(CL_INVALID_CONTEXT),
    CLGAUGE_CODE(CL_INVALID_QUEUE_PROPERTIES),
    CLGAUGE_CODE(CL_INVALID_COMMAND_QUEUE),
    CLGAUGE_CODE(CL_INVALID_HOST_PTR),
    CLGAUGE_CODE(CL_INVALID_MEM_OBJECT),
    CLGAUGE_CODE(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR),
    CLGAUGE_CODE(CL_INVALID_IMAGE_SIZE),
    CLGAUGE_CODE(CL_INVALID_SAMPLER),
    CLGAUGE_CODE(CL_INVALID_BINARY),
    CLGAUGE_CODE(CL_INVALID_BUILD_OPTIONS),
    CLGAUGE_CODE(CL_INVALID_PROGRAM),
    CLGAUGE_CODE(CL_INVALID_PROGRAM_EXECUTABLE),
    CLGAUGE_CODE(CL_INVALID_KERNEL_NAME),
    CLGAUGE_CODE(CL_INVALID_KERNEL_DEFINITION),
    CLGAUGE_CODE(CL_INVALID_KERNEL),
    CLGAUGE_CODE(CL_INVALID_ARG_INDEX),
    CLGAUGE_CODE(CL_INVALID_ARG_VALUE),
    CLGAUGE_CODE(CL_INVALID_ARG_SIZE),
    CLGAUGE_CODE(CL_INVALID_KERNEL_ARGS),
    CLGAUGE_CODE(CL_INVALID_WORK_DIMENSION),
    CLGAUGE_CODE(CL_INVALID_WORK_GROUP_SIZE),
    CLGAUGE_CODE(CL_INVALID_WORK_ITEM_SIZE),
    CLGAUGE_CODE(CL_INVALID_GLOBAL_OFFSET),
    CLGAUGE_CODE(CL_INVALID_EVENT_WAIT_LIST),
    CLGAUGE_CODE(CL_INVALID_EVENT),
    CLGAUGE_CODE(CL_INVALID_OPERATION),
    CLGAUGE_CODE(CL_INVALID_GL_OBJECT),
    CLGAUGE_CODE(CL_INVALID_BUFFER_SIZE),
    CLGAUGE_CODE(CL_INVALID_MIP_LEVEL),
    CLGAUGE_CODE(CL_INVALID_GLOBAL_WORK_SIZE),
    CLGAUGE_CODE(CL_INVALID_PROPERTY),
    CLGAUGE_CODE(CL_INVALID_IMAGE_DESCRIPTOR),
    CLGAUGE_CODE(CL_INVALID_COMPILER_OPTIONS),
    CLGAUGE_CODE(CL_INVALID_LINKER_OPTIONS),
    CLGAUGE_CODE(CL_INVALID_DEVICE_PARTITION_COUNT),
    CLGAUGE_CODE(CL_INVALID_PIPE_SIZE),
    CLGAUGE_CODE(CL_INVALID_DEVICE_QUEUE),
    CLGAUGE_CODE(CL_INVALID_SPEC_ID),
    CLGAUGE_CODE(CL_MAX_SIZE_RESTRICTION_EXCEEDED),
    CLGAUGE_CODE(CL_PLATFORM_NOT_FOUND_KHR),
};
#undef CLGAUGE_CODE

std::optional<harness::Refusal::Of> refusedBy(const cl::Error& error)
{
    using enum harness::Refusal::Of;
    switch (error.err()) {
    case CL_INVALID_WORK_GROUP_SIZE:
    case CL_INVALID_WORK_ITEM_SIZE:
        return Shape;
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_HOST_MEMORY:
    case CL_INVALID_BUFFER_SIZE:
    case CL_INVALID_IMAGE_SIZE:
    case CL_INVALID_GLOBAL_WORK_SIZE:
    case CL_MAP_FAILURE:
        return Size;
    case CL_OUT_OF_RESOURCES: // From any other call, this is how drivers report a lost device.
        return QByteArrayView(error.what()).startsWith("clCreate") ? std::optional(Size) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

QString errorName(cl_int code)
{
    const auto* known = std::ranges::find(errorCodes, code, &NamedCode::code);
    const char* name = known == errorCodes.end() ? "an error code of the driver's own" : known->name;
    return QStringLiteral("%1 (%2)").arg(QLatin1String(name)).arg(code);
}

SavedText describe(const cl::Error& error)
{
    SavedText call(QString::fromLatin1(error.what()));
    for (const Phrase ours : {Phrase::EnqueuedCommand, Phrase::GroupSizeTest}) {
        if (call.english == patternOf(ours))
            call = ours;
    }
    return {Phrase::CallFailed, call, errorName(error.err())};
}

Failure failureOfCall(const cl::Error& error)
{
    Failure failure(Status::Error, {Phrase::FullStop, describe(error)});
    if (const auto refused = refusedBy(error))
        failure.refusal = {*refused, describe(error)};
    return failure;
}

} // namespace clgauge::opencl
