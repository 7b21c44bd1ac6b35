#pragma once

#include "core/model/enumnames.h"

namespace clgauge {

enum class Status {
    Ok,
    Unsupported,
    BuildFailed,
    WrongResult,
    Error,
    Crashed,
    TimedOut,
    Implausible,
    ZeroCopy,
    Cancelled
};

constexpr auto enumNames(Status)
{
    return std::array{"ok",      "unsupported", "build-failed", "wrong-result", "error",
                      "crashed", "timed-out",   "implausible",  "zero-copy",    "cancelled"};
}

// The driver's fault, as opposed to something that the device lacks or the user stopped.
bool isFailure(Status status);

QString displayName(Status status);

} // namespace clgauge
