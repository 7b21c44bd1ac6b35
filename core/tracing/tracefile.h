#pragma once

#include "core/tracing/record.h"

#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace clgauge::tracing {

struct DeviceName {
    std::string name;
    std::string uuid; // In hexadecimal. Empty if it is not told.
};

// What a layer has seen in this process. Its calls may come from any thread. All but addTime() write at once, so that
// a crash loses little.
class TraceFile
{
public:
    // It is never destroyed, since a program may call its driver while it exits.
    static TraceFile& open(const char* api) { return *new TraceFile(api); }

    bool wantsCode() const { return m_wantsCode; }
    int newKernel();

    void noteUse(const DeviceName& device);
    void describe(int kernel, const DeviceName& device, std::string_view name, std::chrono::nanoseconds compiling);
    void addStatistic(int kernel, std::string_view name, std::int64_t value);
    // Equal contents share a file.
    void addFile(int kernel, FileRole role, std::string_view content);
    void addUntimed(int kernel);
    void addTime(int kernel, std::uint64_t launches, double nanoseconds);
    void flushTimes();

private:
    explicit TraceFile(const char* api);

    void write(const std::string& lines) const;

    std::string m_api;
    std::string m_folder;
    bool m_wantsCode;
    int m_file = -1;
    std::mutex m_mutex;
    int m_kernels = 0;
    std::map<int, std::pair<std::uint64_t, double>> m_times;
};

std::string hexOf(std::string_view bytes);
// Eight digits, the same in every process.
std::string digestOf(std::string_view bytes);

template<typename Item>
std::string_view bytesOf(const Item* items, std::size_t count)
{
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

// "1024 x 16 x 1"
template<typename Number>
std::string sizesText(const Number* sizes, std::size_t count)
{
    std::string text;
    for (std::size_t i = 0; i < count; ++i)
        text += (i > 0 ? " x " : "") + std::to_string(sizes[i]);
    return text;
}

} // namespace clgauge::tracing
