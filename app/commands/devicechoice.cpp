#include "app/commands/devicechoice.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/driveroptions.h"
#include "core/diagnosis/doctor.h"
#include "core/diagnosis/driverfindings.h"
#include "core/engine/plan.h"
#include "core/model/names.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

QList<Device> devicesOfApis(QList<Device> devices, const QList<Api>& apis)
{
    devices.removeIf([&](const Device& device) { return !apis.contains(device.driver.api); });
    return devices;
}

void tellOfTrouble(QList<DriverListing> listings, const QList<Api>& apis)
{
    listings.removeIf([&](const DriverListing& listing) { return !apis.contains(listing.source.api); });
    const bool hasDevice = !devicesOf(listings).isEmpty();
    for (const Finding& finding : diagnose(listings, {}, apis)) {
        if (finding.kind != FindingKind::NoDriver && (finding.isProblem || !hasDevice))
            printMessage(findingText(finding));
    }
    try {
        requireDevice(listings, apis);
    } catch (const Error& error) {
        throw NoDevice(error.message());
    }
    // Measuring fewer drivers than were named would pass for the comparison that was asked for.
    for (const DriverListing& listing : std::as_const(listings)) {
        if (listing.source.isAdded() && isNews(listing, listings)) {
            const Finding finding = findingOf(listing).value();
            throw NoDevice(CommandText::tr("%1 offers no device.").arg(listing.source.addedAs)
                           + (finding.isProblem ? QString() : u' ' + finding.advice));
        }
    }
}

// An OpenCL driver that crashes or fails to load may be the regression, which Vulkan's devices must not hide.
bool hasFailingOpenClDriver(const QList<DriverListing>& listings)
{
    return std::ranges::any_of(listings, [&](const DriverListing& listing) {
        return listing.source.api == Api::OpenCl && isNews(listing, listings);
    });
}

// With --driver, installed drivers take part only if the matches have none that was added.
QList<Device> preferred(QList<Device> matches, bool takesFirstApi)
{
    const auto isInstalled = [](const Device& device) { return !device.source.isAdded(); };
    if (!std::ranges::all_of(matches, isInstalled))
        matches.removeIf(isInstalled);
    return takesFirstApi ? devicesOfApis(matches, {matches.first().driver.api}) : matches;
}

QList<Device> usualDevices(const QList<Device>& offered, bool takesFirstApi)
{
    QList<Device> devices = preferred(offered, false);
    if (const QList<Device> gpus = gpusAmong(devices); !gpus.isEmpty())
        devices = gpus;
    devices = preferred(devices, takesFirstApi);
    if (devices.first().description.type == DeviceType::Cpu)
        printMessage(CommandText::tr("There is no GPU or accelerator, so the CPU is measured."));
    if (takesFirstApi)
        printMessage(CommandText::tr("Measuring through %1. --api chooses another.")
                         .arg(displayName(devices.first().driver.api)));
    return devices;
}

} // namespace

QList<Device> presentDevices(const QCommandLineParser& parser, const QList<Api>& apis)
{
    const auto survey = surveyDrivers(parser, apis, Survey::Depth::Devices);
    tellOfTrouble(survey->listings(), apis);
    return devicesOf(survey->listings());
}

QList<Device> chosenDevices(const QCommandLineParser& parser, std::optional<Api> modelsApi)
{
    // An index counts the devices of all that "clgauge devices" lists.
    const auto survey = surveyDrivers(parser, apisToSurvey(parser), Survey::Depth::Devices);
    const QList<DriverListing>& listings = survey->listings();
    const QList<Device> all = devicesOf(listings);
    const bool isApiOpen = !parser.isSet("api") && !parser.isSet("driver") && !modelsApi;
    QList<Api> apis = isApiOpen && !hasFailingOpenClDriver(listings)
                          ? apisToSurvey(parser)
                          : apisToMeasure(parser, modelsApi.value_or(Api::OpenCl));
    const QList<Device> offered = devicesOfApis(all, apis);

    const QStringList selectors = parser.values("device");
    for (const QString& selector : selectors) {
        for (const Device& device : isIndex(selector) ? devicesSelectedBy(selector, all) : QList<Device>())
            apis << (apis.contains(device.driver.api) ? QList<Api>() : QList{device.driver.api});
    }
    tellOfTrouble(listings, apis);
    if (selectors.isEmpty())
        return usualDevices(offered, isApiOpen);

    QList<Device> devices;
    for (const QString& selector : selectors) {
        const QList<Device> matches = devicesSelectedBy(selector, isIndex(selector) ? all : offered);
        if (matches.isEmpty())
            throw Error(CommandText::tr("No device matches \"%1\". \"clgauge devices\" lists them.").arg(selector));
        for (const Device& match : preferred(matches, isApiOpen)) {
            if (std::ranges::count(devices, match.index, &Device::index) == 0)
                devices << match;
        }
    }
    return devices;
}

QList<Device> modelsDevices(const QCommandLineParser& parser, const Run& model)
{
    QList<Device> devices = devicesLike(model, presentDevices(parser, apisToMeasure(parser, model.driver.api)));
    if (parser.isSet("driver"))
        devices.removeIf([](const Device& device) { return !device.source.isAdded(); });
    if (devices.isEmpty()) {
        throw NoDevice(CommandText::tr("That run's device, %1, is not here. To measure another, name it with --device.")
                           .arg(oneLine(cardName(model.device), 80)));
    }
    if (model.driver.added && !parser.isSet("driver"))
        printMessage(CommandText::tr(
            "That run's driver was not an installed one. To measure such a driver, name it with --driver."));
    return parser.isSet("driver") ? devices : devices.first(1);
}

} // namespace clgauge
