#include "core/model/names.h"

#include "core/model/texts.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clgauge {
namespace {

struct DriverMaker {
    const char* platform; // How its name starts.
    const char* name;
};

// The first that fits counts.
constexpr std::array driverMakers{
    DriverMaker{"Portable Computing Language", "PoCL"},
    DriverMaker{"NVIDIA", "NVIDIA"},
    DriverMaker{"rusticl", "Mesa rusticl"},
    DriverMaker{"Clover", "Mesa Clover"},
    DriverMaker{"AMD Accelerated", "AMD"},
    DriverMaker{"Advanced Micro Devices", "AMD"},
    DriverMaker{"Intel(R) OpenCL Graphics", "Intel NEO"},
    DriverMaker{"Intel(R) OpenCL HD Graphics", "Intel NEO"},
    DriverMaker{"radv", "Mesa RADV"},
    DriverMaker{"NVK", "Mesa NVK"},
    DriverMaker{"llvmpipe", "Mesa lavapipe"},
    DriverMaker{"turnip", "Mesa Turnip"},
    DriverMaker{"Intel open-source Mesa", "Mesa ANV"},
    DriverMaker{"AMD open-source", "AMDVLK"},
    DriverMaker{"AMD proprietary", "AMD"},
    DriverMaker{"Intel", "Intel"},
    DriverMaker{"ARM", "Arm"},
    DriverMaker{"QUALCOMM", "Qualcomm"},
};

// Where a tool prints no platform, the card's name and the form of the version often tell.
QString makerBySigns(const DeviceDescription& device, const Driver& driver)
{
    struct Sign {
        Api api;
        QRegularExpression pattern; // Of "vendor|name|version".
        const char* maker;
    };
    static const std::array signs{
        Sign{Api::Vulkan, QRegularExpression(R"(\(RADV )"), "Mesa RADV"},
        Sign{Api::Vulkan, QRegularExpression(R"(\(NVK )"), "Mesa NVK"},
        Sign{Api::Vulkan, QRegularExpression(R"(\|llvmpipe )"), "Mesa lavapipe"},
        Sign{Api::Vulkan, QRegularExpression(R"(\|Turnip )"), "Mesa Turnip"},
        Sign{Api::Vulkan, QRegularExpression(R"(\|Intel.*\|\d\d\.\d\.\d)"), "Mesa ANV"},
        Sign{Api::OpenCl, QRegularExpression(R"(\|Mesa Intel)"), "Mesa rusticl"},
        // Up to 25.1, it could as well be Clover.
        Sign{Api::OpenCl, QRegularExpression(R"((\(radeonsi|\|llvmpipe ).*\|(25\.[2-9]|(2[6-9]|[3-9]\d)\.))"),
             "Mesa rusticl"},
        Sign{Api::OpenCl, QRegularExpression(R"(^Intel.*\|\d\d\.\d+\.\d{3})"), "Intel NEO"},
    };
    const QString text =
        QStringList{device.vendor.left(300), device.name.left(300), driver.version.left(300)}.join(u'|');
    const auto* sign = std::ranges::find_if(
        signs, [&](const Sign& known) { return known.api == driver.api && text.contains(known.pattern); });
    return sign == signs.end() ? QString() : sign->maker;
}

QString makerOf(const DeviceDescription& device, const Driver& driver)
{
    if (device.name.startsWith(u"pthread-") || device.name.startsWith(u"cpu-"))
        return QStringLiteral("PoCL");
    if (QString maker = device.platform.isEmpty() ? makerBySigns(device, driver) : QString(); !maker.isEmpty())
        return maker;
    const QString platform = device.platform.isEmpty() ? device.vendor : device.platform;
    const auto* maker = std::ranges::find_if(
        driverMakers, [&](const DriverMaker& known) { return platform.startsWith(QLatin1String(known.platform)); });
    if (maker == driverMakers.end())
        return device.platform.left(40);
    // Most logs do not give the device's type, but only Intel's runtime for processors is numbered by the year.
    static const QRegularExpression year(R"(^20\d\d\.)");
    const bool isCpu =
        device.type == DeviceType::Cpu || (device.type == DeviceType::Unknown && driver.version.contains(year));
    const QString name = maker->name;
    return name == u"Intel" && isCpu ? name + " CPU" : name;
}

// ROCm reports only a build number, and many releases' builds report 3581.
QString rocmRelease(const Driver& driver, const QString& build)
{
    static const QRegularExpression inPathOrPackage(
        R"(/rocm-(\d+\.\d+(?:\.\d+)?)/|\|rocm\S* (?:\d:)?([3-9]\.\d+(?:\.\d+)?))");
    if (const auto match = inPathOrPackage.match(driver.library + u'|' + driver.package); match.hasMatch())
        return match.captured(match.lastCapturedIndex());
    static const QMap<QString, QString> releases{{"3590", "5.7"}, {"3602", "6.0"}, {"3614", "6.1"},
                                                 {"3625", "6.2"}, {"3635", "6.3"}, {"3649", "6.4"}};
    return releases.value(build, "build " + build);
}

QString releaseOf(const DeviceDescription& device, const Driver& driver)
{
    if (driver.version.isEmpty())
        return ModelText::tr("unknown driver");
    const QString maker = makerOf(device, driver);
    if (maker.isEmpty() || driver.version.startsWith(maker))
        return driver.version;
    // Without a packager's additions, or the build stamp that follows Intel's year, release and month.
    static const QRegularExpression release(
        R"(^20\d\d\.\d+\.\d+(?=\.\d.*_)|^\d+(\.\d+)+(-rc\d+|-pre|-devel)?(?=$|[-+ ]))");
    // Mesa's Vulkan drivers say its name again.
    const QString version = maker.startsWith(u"Mesa ") ? QString(driver.version).remove("Mesa ") : driver.version;
    const QString number = release.match(version).captured();
    if (maker == u"AMD" && driver.version.contains(u"(HSA") && !number.isEmpty())
        return "ROCm " + rocmRelease(driver, number.section(u'.', 0, 0));
    return maker + u' ' + (number.isEmpty() ? version : number);
}

QString withApi(const QString& name, Api api)
{
    return api == Api::OpenCl ? name : QStringLiteral("%1 (%2)").arg(name, displayName(api));
}

} // namespace

QString cardName(const DeviceDescription& device)
{
    const QString reported = plainDeviceName(device.name);
    const QString model = device.boardName.isEmpty() ? reported : plainDeviceName(device.boardName);
    // These are the names of all cards that are missing from a driver's list.
    const bool isGeneric = model.endsWith(u"Radeon Graphics") || model == u"Intel Graphics";
    const QString chip = device.boardName.isEmpty() ? chipInName(device.name) : reported;
    return isGeneric && !chip.isEmpty() ? QStringLiteral("%1 (%2)").arg(model, chip) : model;
}

QString chipInName(const QString& name)
{
    static const QRegularExpression chip(
        // Mesa's Vulkan and OpenCL drivers; its names for Intel's chips; Intel's own driver.
        R"((?|\((?:radv (?:aco |llvm )?|nvk |radeonsi, )(?!llvm|aco\b|drm\b)(\w+)|\((\w+), (?:drm|llvm) )"
        R"(|graphics \(([a-z]{2,3}\d?(?:[ -][\w .-]{1,8})?)\)$|\[(0x[0-9a-f]{4})\]))");
    return chip.match(name.left(300).trimmed().toLower()).captured(1);
}

QString plainDeviceName(const QString& name)
{
    static const QRegularExpression additions(
        // PoCL's back end and LLVM's name for the processor; ROCm's features; Mesa's versions; Intel's device id.
        R"(^(pthread|cpu|basic)(-minimal|-tbb)?-([a-z0-9_]+-|\(null\)-)*|^Mesa |:(xnack|sramecc)[+-]|\+sram-ecc)"
        R"(|\([^()]*(LLVM|DRM|ACO|RADV |NVK )[^()]*\)|\[0x[0-9a-f]+\]|\((R|TM|tm)\)|[®™])");
    const QString plain = name.left(300).remove(additions).simplified();
    return plain.isEmpty() ? name : plain;
}

QString driverRelease(const DeviceDescription& device, const Driver& driver)
{
    return withApi(releaseOf(device, driver), driver.api);
}

QString compilerOf(const Run& run)
{
    static const QRegularExpression named(R"(\b(LLVM \d+(\.\d+)*|ACO\b))");
    const QStringList places{run.driver.version, run.device.name, run.capabilities.value(u"CL_PLATFORM_VERSION")};
    return named.match(places.join(u' ').left(1000)).captured();
}

QString trackerOf(const DeviceDescription& device, const Driver& driver)
{
    static const QMap<QString, QString> trackers{
        {"AMD", "https://github.com/ROCm/ROCm/issues"},
        {"AMDVLK", "https://github.com/GPUOpen-Drivers/AMDVLK/issues"},
        {"Intel CPU", "https://github.com/intel/llvm/issues"},
        {"Intel NEO", "https://github.com/intel/compute-runtime/issues"},
        {"Mesa", "https://gitlab.freedesktop.org/mesa/mesa/-/issues"},
        {"NVIDIA", "https://forums.developer.nvidia.com/c/gpu-graphics/linux/148"},
        {"Oclgrind", "https://github.com/jrprice/Oclgrind/issues"},
        {"PoCL", "https://github.com/pocl/pocl/issues"},
    };
    const QString maker = makerOf(device, driver);
    if (maker == u"AMD" && driver.api == Api::Vulkan)
        return trackers["AMDVLK"];
    return trackers.value(maker.startsWith(u"Mesa ") ? QStringLiteral("Mesa") : maker);
}

QString driverName(const DeviceDescription& device, const Driver& driver)
{
    return driver.name.isEmpty() ? driverRelease(device, driver) : withApi(driver.name, driver.api);
}

QString driverName(const RunHeader& run)
{
    return driverName(run.device, run.driver);
}

} // namespace clgauge
