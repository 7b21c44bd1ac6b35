#pragma once

#include "core/model/packedcode.h"
#include "core/model/reading.h"

namespace clgauge::protocol {

// One of a user's program, as the driver had built it there.
struct ForeignKernel {
    QString name;
    QString binaryPath;
    QString options;
};

// Follows a test's first reading, and is answered by Inspected. It is a request of its own, so that a driver that
// crashes over it costs no reading.
struct Inspect {
    QString id;
    Tuning tuning; // What was measured, or was being tried when the test failed.
    bool asksDriver = true; // False once the driver has ended a runner over it. Then only our own files are told of.
    std::optional<ForeignKernel> foreign; // In place of a test.
    bool mayBuild = false; // For a runner that has not measured the test, whose kernels are known to build.
};

struct Inspected {
    CodeRecord record;
    QList<PackedCode> contents;

    // Adds the file to both, unless the message would then be too long, which the record's note says.
    void attach(const QString& name, CodeFile::Kind kind, const QByteArray& content);
};

} // namespace clgauge::protocol
