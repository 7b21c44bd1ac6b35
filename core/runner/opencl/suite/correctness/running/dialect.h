#pragma once

#include "core/runner/conformance/judging/profile.h"
#include "core/runner/opencl/runtime/session.h"

namespace clgauge::opencl {

// The OpenCL C that a device promises. Nothing beyond it is checked.
struct Dialect {
    conformance::Profile profile;
    QVersionNumber version; // The newest.
    QString newestOption; // What makes the compiler take more than OpenCL C 1.2, if it can.
    QStringList promises; // Extensions, and features such as __opencl_c_subgroups.
    bool canRoundDivisionCorrectly = false;

    static Dialect of(const Session& session);

    bool has(const QString& promise) const { return promises.contains(promise); }
    bool isAtLeast(int major, int minor) const { return version >= QVersionNumber(major, minor); }
    // The pragmas that begin every program.
    QString prologue() const;
};

} // namespace clgauge::opencl
