#include "core/platform/machine.h"
#include "core/platform/linux/sysfs.h"

#include <QRegularExpression>

#include <ctime>
#include <unistd.h>

namespace clgauge::platform {
namespace {

QString procField(const QString& path, const QString& name)
{
    const QRegularExpression line(u'^' + name + R"(\s*:\s*(.*)$)", QRegularExpression::MultilineOption);
    return line.match(readAttribute(path)).captured(1).simplified();
}

PowerSource powerSource(const QString& root)
{
    bool hasBattery = false;
    bool isDischarging = false;
    const QString supplies = root + "/sys/class/power_supply/";
    for (const QString& name : subfolders(supplies)) {
        const auto attribute = [&](const char* file) { return readAttribute(supplies + name + u'/' + file); };
        if (attribute("scope") == u"Device") // A mouse's or headset's battery.
            continue;
        if (attribute("type") == u"Battery") {
            hasBattery = true;
            // Of two batteries, one rests while the other is drained.
            isDischarging = isDischarging || attribute("status") == u"Discharging";
        } else if (attribute("online").toInt() > 0) {
            return PowerSource::Mains;
        }
    }
    if (isDischarging)
        return PowerSource::Battery;
    return hasBattery ? PowerSource::Mains : PowerSource::Unknown;
}

Environment driverVariables(const QProcessEnvironment& environment)
{
    Environment variables;
    for (const QString& name : environment.keys()) {
        if (affectsDrivers(name))
            variables.insert(name, environment.value(name).left(500));
    }
    return variables;
}

} // namespace

System readSystem(const QProcessEnvironment& environment, const QString& root)
{
    return {.kernel = QSysInfo::kernelVersion(),
            .distribution = QSysInfo::prettyProductName(),
            .cpu = procField(root + "/proc/cpuinfo", "model name"),
            .memoryBytes = procField(root + "/proc/meminfo", "MemTotal").section(u' ', 0, 0).toLongLong() * 1024,
            .governor = readAttribute(root + "/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor"),
            .powerSource = powerSource(root),
            .powerProfile = readAttribute(root + "/sys/firmware/acpi/platform_profile"),
            .environment = driverVariables(environment)};
}

qint64 physicalMemoryBytes()
{
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

qint64 availableMemoryBytes()
{
    qint64 bytes = procField("/proc/meminfo", "MemAvailable").section(u' ', 0, 0).toLongLong() * 1024;
    const QString groups = QStringLiteral("/sys/fs/cgroup");
    for (QString group = groups + readAttribute("/proc/self/cgroup").section("0::", 1).section(u'\n', 0, 0);
         group.startsWith(groups); group = group.section(u'/', 0, -2)) {
        // The group's cached files would give way, so only its programs' own memory counts.
        const qint64 used = readAttribute(group + "/memory.stat").section(u'\n', 0, 0).section(u' ', 1).toLongLong();
        if (const qint64 limit = readAttribute(group + "/memory.max").toLongLong(); limit > 0)
            bytes = std::min(bytes, limit - used);
    }
    return bytes;
}

std::chrono::nanoseconds timeSuspended()
{
    const auto read = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    };
    // Being interrupted between the two readings can only add.
    auto least = std::chrono::nanoseconds::max();
    for (int i = 0; i < 8; ++i) {
        const auto monotonic = read(CLOCK_MONOTONIC);
        least = std::min(least, read(CLOCK_BOOTTIME) - monotonic);
    }
    return least;
}

} // namespace clgauge::platform
