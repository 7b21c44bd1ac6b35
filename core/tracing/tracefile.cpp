#include "core/tracing/tracefile.h"

#include <algorithm>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace clgauge::tracing {
namespace {

std::string lineOf(Record record, int kernel, std::initializer_list<std::string_view> fields)
{
    std::string line = std::to_string(static_cast<int>(record)) + '\t' + std::to_string(kernel);
    for (const std::string_view field : fields) {
        line += '\t';
        std::ranges::replace_copy_if(
            field.substr(0, 200), std::back_inserter(line), [](unsigned char letter) { return letter < ' '; }, ' ');
    }
    return line + '\n';
}

// A full disk must not disturb the program.
void writeAll(int file, std::string_view bytes)
{
    for (ssize_t written = 0;
         !bytes.empty() && (written = TEMP_FAILURE_RETRY(::write(file, bytes.data(), bytes.size()))) > 0;)
        bytes.remove_prefix(written);
}

} // namespace

TraceFile::TraceFile(const char* api)
    : m_api(api)
    , m_wantsCode(std::getenv(codeVariable) != nullptr)
{
    const char* folder = std::getenv(folderVariable);
    if (!folder)
        return;
    m_folder = folder;
    std::string path = m_folder + "/trace-XXXXXX";
    m_file = mkostemp(path.data(), O_APPEND | O_CLOEXEC);
    write(lineOf(Record::Loaded, 0, {m_api}));
}

int TraceFile::newKernel()
{
    const std::scoped_lock lock(m_mutex);
    return ++m_kernels;
}

void TraceFile::noteUse(const DeviceName& device)
{
    write(lineOf(Record::Used, 0, {m_api, device.name, device.uuid}));
}

void TraceFile::describe(int kernel, const DeviceName& device, std::string_view name,
                         std::chrono::nanoseconds compiling)
{
    write(lineOf(Record::Kernel, kernel, {m_api, device.name, device.uuid, name, std::to_string(compiling.count())}));
}

void TraceFile::addStatistic(int kernel, std::string_view name, std::int64_t value)
{
    write(lineOf(Record::Statistic, kernel, {name, std::to_string(value)}));
}

void TraceFile::addFile(int kernel, FileRole role, std::string_view content)
{
    if (content.empty() || m_file < 0)
        return;
    const std::string name = "file-" + digestOf(content) + '-' + std::to_string(content.size());
    if (const int file = ::open((m_folder + '/' + name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        file >= 0) {
        writeAll(file, content);
        close(file);
    }
    write(lineOf(Record::File, kernel, {std::to_string(static_cast<int>(role)), name}));
}

void TraceFile::addUntimed(int kernel)
{
    write(lineOf(Record::Untimed, kernel, {}));
}

void TraceFile::addTime(int kernel, std::uint64_t launches, double nanoseconds)
{
    const std::scoped_lock lock(m_mutex);
    m_times[kernel].first += launches;
    m_times[kernel].second += nanoseconds;
}

void TraceFile::flushTimes()
{
    const std::scoped_lock lock(m_mutex);
    std::string lines;
    for (const auto& [kernel, time] : std::exchange(m_times, {}))
        lines += lineOf(Record::Time, kernel,
                        {std::to_string(time.first), std::to_string(static_cast<std::uint64_t>(time.second))});
    write(lines);
}

void TraceFile::write(const std::string& lines) const
{
    writeAll(m_file, lines);
}

std::string hexOf(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes)
        text += {digits[byte >> 4], digits[byte & 15]};
    return text;
}

// FNV-1a, since std::hash may change with the C++ library, and kernels are known by this from run to run.
std::string digestOf(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : bytes)
        hash = (hash ^ byte) * 0x100000001b3;
    hash ^= hash >> 32;
    return hexOf(bytesOf(&hash, 1).substr(0, 4));
}

} // namespace clgauge::tracing
