#pragma once

#include "core/model/api.h"
#include "core/model/coderecord.h"
#include "core/model/devicedescription.h"
#include "core/tracing/record.h"

#include <QMap>
#include <QSet>

namespace clgauge {

// All of one name that a program ran on the measured device, in any of its processes.
struct TracedKernel {
    QString name;
    qint64 launches = 0;
    double seconds = 0;
    double compileSeconds = 0;
    KernelCode code; // These two are of the one that took longest.
    QMap<tracing::FileRole, QString> paths;
};

// What the layers have seen of one start of a program, as it bears on one device under one API.
struct Trace {
    bool wasLoaded = false;
    bool usedDevice = false;
    QString otherDevice; // One that it used under this API.
    std::optional<Api> otherApi; // If it gave work to that.
    bool lacksTimes = false;
    QList<TracedKernel> kernels; // The longest first.

    // Lines that are cut off or make no sense are passed over.
    static Trace in(const QString& folder, const DeviceDescription& device, Api api);

    // Whether the driver's times can be true of a start that took so long.
    bool hasTrueTimes(double startSeconds) const;
};

} // namespace clgauge
