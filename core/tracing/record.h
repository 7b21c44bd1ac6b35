#pragma once

namespace clgauge::tracing {

// The layers append lines to a file for each process, in the folder that a variable names. A line is the number of its
// kind, a kernel's number within the process, and further fields, all parted by tabs.
enum class Record {
    Loaded, // The API's id.
    Used, // The API's id, and the name and UUID of a device that was given work.
    Kernel, // The API's id, its device's name and UUID, its own name, and nanoseconds of compiling. It may come again.
    Time, // Launches and their nanoseconds, since the last such line.
    Untimed, // The driver gave no time for a launch.
    Statistic, // A name and a number, as the driver has them.
    File, // The role, and a file's name in the folder.
};

enum class FileRole { Launch, Source, Spirv, Binary, Options, Assembly };

inline constexpr auto folderVariable = "CLGAUGE_TRACE";
// With this one set, kernels' code is written too.
inline constexpr auto codeVariable = "CLGAUGE_TRACE_CODE";
inline constexpr auto vulkanLayerName = "VK_LAYER_CLGAUGE_trace";

} // namespace clgauge::tracing
