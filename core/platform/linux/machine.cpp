#include "core/platform/machine.h"

#include "core/model/files.h"

#include <QDir>
#include <QRegularExpression>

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
    bool hasMains = false;
    bool hasBattery = false;
    bool isOnline = false;
    const QDir supplies(root + "/sys/class/power_supply");
    for (const QString& name : supplies.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto attribute = [&](const char* file) { return readAttribute(supplies.filePath(name + u'/' + file)); };
        if (attribute("scope") == u"Device") // A mouse's or headset's battery.
            continue;
        if (attribute("type") == u"Battery") {
            hasBattery = true;
            isOnline = isOnline || attribute("status") != u"Discharging";
        } else if (attribute("online") == u"1") {
            hasMains = true;
        }
    }
    if (hasMains || isOnline)
        return PowerSource::Mains;
    return hasBattery ? PowerSource::Battery : PowerSource::Unknown;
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
            .environment = driverVariables(environment)};
}

qint64 physicalMemoryBytes()
{
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

} // namespace clgauge::platform
