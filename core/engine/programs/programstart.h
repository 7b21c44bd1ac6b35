#pragma once

#include "core/engine/device.h"
#include "core/engine/programs/trace.h"
#include "core/model/program.h"
#include "core/protocol/programs.h"

#include <QTemporaryDir>

namespace clgauge {

inline constexpr std::chrono::minutes defaultProgramLimit{10};

enum class Tracing { None, Times, TimesAndCode };

// All that came of one start of a program.
struct ProgramStart {
    protocol::Ran ran;
    SavedText ownFailure; // Why it could not be started or watched, which is none of the driver's doing.
    std::optional<QString> checkedHash; // Of the output that is to stay the same. Absent if it wrote none.
    Trace trace;
    std::shared_ptr<QTemporaryDir> traceFolder; // It holds the files that the trace names.

    bool wasStopped() const { return ran.ending.cause == Ending::Cause::Stopped; }
    bool hasSucceeded() const
    {
        return ownFailure.isEmpty() && ran.ending.cause == Ending::Cause::Exited && ran.ending.code == 0;
    }
};

// Starts a program where it sees one driver of that driver's API, and no other. Its calls block.
struct ProgramStarter {
    UserProgram added;
    Device device;
    std::chrono::milliseconds limit = defaultProgramLimit;
    std::stop_token stop;
    std::function<void(const SensorSample&)> onSample; // Without it, the card's sensors are left alone.

    ProgramStart start(Tracing tracing) const;

    // It changes with the program's arguments, its file, and its libraries, but for the system's and the drivers'.
    QString fingerprint() const;
};

} // namespace clgauge
