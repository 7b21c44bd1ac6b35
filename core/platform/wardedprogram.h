#pragma once

#include "core/platform/childprocess.h"

namespace clgauge::platform {

// What became of another person's program.
struct WardedEnding {
    Ending ending; // If it failed to start, the code is the system's error.
    double seconds = 0;
};

struct WardedProgram {
    QString path;
    QStringList arguments; // With its own name first.
    QStringList environment; // "NAME=VALUE"
    QString folder;
    double limitSeconds = 0;

    struct Listeners {
        std::function<void(QByteArrayView)> onOutput;
        std::function<void(QByteArrayView)> onErrors;
        std::function<void()> onTick; // About twenty times a second.
    };

    // Blocks. When it returns, or when this process dies in any way, nothing that the program has started is left. Its
    // processor time then counts as that of this process's children.
    WardedEnding run(const Listeners& listeners) const;
};

} // namespace clgauge::platform
