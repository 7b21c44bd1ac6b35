#pragma once

#include <QLibrary>

#include <array>

namespace clgauge::nvml {

// NVML's header comes only with the CUDA toolkit, so the little that is needed of it is declared here.

using Handle = void*;
inline constexpr int multiprocessorClock = 1;
inline constexpr int memoryClock = 2;
inline constexpr int dieTemperature = 0;
inline constexpr int utilizationSamples = 1;
inline constexpr int slowdownThreshold = 1;
inline constexpr int correctedErrors = 0;
inline constexpr int uncorrectedErrors = 1;
inline constexpr int sinceDriverLoad = 0;
inline constexpr quint64 xidEvents = 8;

struct Memory {
    quint64 total;
    quint64 free;
    quint64 used;
};

struct Event {
    Handle device;
    quint64 type;
    quint64 data;
    std::array<unsigned, 2> instances;
};

struct Process {
    unsigned pid;
    qint64 memoryBytes; // Negative where it is not known.
    unsigned gpuInstance;
    unsigned computeInstance;
};

struct ProcessUtilization {
    unsigned pid;
    quint64 microsecondsSinceEpoch;
    unsigned multiprocessorPercent;
    std::array<unsigned, 3> memoryAndVideoPercent;
};

struct UtilizationSample {
    quint64 microsecondsSinceEpoch;
    unsigned percent;
};

// False also if this version of the library lacks the function.
template<typename... Arguments>
bool call(const char* name, Arguments... arguments)
{
    static QLibrary library(QStringLiteral("nvidia-ml"), 1);
    const auto function = reinterpret_cast<int (*)(Arguments...)>(library.resolve(name));
    return function && function(arguments...) == 0;
}

} // namespace clgauge::nvml
