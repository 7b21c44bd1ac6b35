#pragma once

#include "core/model/conditions.h"
#include "core/model/devicedescription.h"
#include "core/platform/childprocess.h"

namespace clgauge::protocol {

// Of each of its two streams, the end.
inline constexpr qsizetype keptProgramBytes = 128 << 10;

// Answered by SensorSamples, and then by Ran. The runner itself loads no driver.
struct StartProgram {
    QString path;
    QStringList arguments;
    QStringList environment;
    QString folder;
    double limitSeconds = 0;
    std::optional<DeviceDescription> card; // Absent if its sensors are to be left alone.
};

struct Ran {
    Ending ending;
    double seconds = 0;
    QString output;
    QString errors;
    QString outputHash; // Of all of it.
    Conditions conditions; // Other programs are looked for before and after, so the program is never one of them.
    std::optional<bool> hasLoadedCard; // Absent if that cannot be told.
};

} // namespace clgauge::protocol
