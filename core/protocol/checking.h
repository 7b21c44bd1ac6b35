#pragma once

#include "core/model/notes/savedtext.h"
#include "core/model/status.h"

namespace clgauge::protocol {

// A runner that crashed, hung or met an error in the middle of a conformance test.
struct Loss {
    QStringList suspects; // The functions that it had named last.
    Status status = Status::Crashed;
    SavedText note;
    QString log;
};

// One of several runners that divide a conformance test's programs among them.
struct Share {
    int index = 0;
    int count = 1;
};

} // namespace clgauge::protocol
