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

QList<Target> targetsOfApis(QList<Target> targets, const QList<Api>& apis)
{
    targets.removeIf([&](const Target& target) { return !apis.contains(target.driver.api); });
    return targets;
}

void tellOfTrouble(QList<DriverListing> listings, const QList<Api>& apis)
{
    listings.removeIf([&](const DriverListing& listing) { return !apis.contains(listing.source.api); });
    const bool hasDevice = !targetsOf(listings).isEmpty();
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
QList<Target> preferred(QList<Target> matches, bool takesFirstApi)
{
    const auto isInstalled = [](const Target& target) { return !target.source.isAdded(); };
    if (!std::ranges::all_of(matches, isInstalled))
        matches.removeIf(isInstalled);
    return takesFirstApi ? targetsOfApis(matches, {matches.first().driver.api}) : matches;
}

QList<Target> usualTargets(const QList<Target>& offered, bool takesFirstApi)
{
    QList<Target> targets = preferred(offered, false);
    if (const QList<Target> gpus = gpusAmong(targets); !gpus.isEmpty())
        targets = gpus;
    targets = preferred(targets, takesFirstApi);
    if (targets.first().device.type == DeviceType::Cpu)
        printMessage(CommandText::tr("There is no GPU or accelerator, so the CPU is measured."));
    if (takesFirstApi)
        printMessage(CommandText::tr("Measuring through %1. --api chooses another.")
                         .arg(displayName(targets.first().driver.api)));
    return targets;
}

} // namespace

QList<Target> presentTargets(const QCommandLineParser& parser, const QList<Api>& apis)
{
    const auto survey = surveyDrivers(parser, apis, Survey::Depth::Devices);
    tellOfTrouble(survey->listings(), apis);
    return targetsOf(survey->listings());
}

QList<Target> chosenTargets(const QCommandLineParser& parser, std::optional<Api> modelsApi)
{
    // An index counts the devices of all that "clgauge devices" lists.
    const auto survey = surveyDrivers(parser, apisToSurvey(parser), Survey::Depth::Devices);
    const QList<DriverListing>& listings = survey->listings();
    const QList<Target> all = targetsOf(listings);
    const bool isApiOpen = !parser.isSet("api") && !parser.isSet("driver") && !modelsApi;
    QList<Api> apis = isApiOpen && !hasFailingOpenClDriver(listings)
                          ? apisToSurvey(parser)
                          : apisToMeasure(parser, modelsApi.value_or(Api::OpenCl));
    const QList<Target> offered = targetsOfApis(all, apis);

    const QStringList selectors = parser.values("device");
    for (const QString& selector : selectors) {
        for (const Target& target : isIndex(selector) ? targetsSelectedBy(selector, all) : QList<Target>())
            apis << (apis.contains(target.driver.api) ? QList<Api>() : QList{target.driver.api});
    }
    tellOfTrouble(listings, apis);
    if (selectors.isEmpty())
        return usualTargets(offered, isApiOpen);

    QList<Target> targets;
    for (const QString& selector : selectors) {
        const QList<Target> matches = targetsSelectedBy(selector, isIndex(selector) ? all : offered);
        if (matches.isEmpty())
            throw Error(CommandText::tr("No device matches \"%1\". \"clgauge devices\" lists them.").arg(selector));
        for (const Target& match : preferred(matches, isApiOpen)) {
            if (std::ranges::count(targets, match.index, &Target::index) == 0)
                targets << match;
        }
    }
    return targets;
}

QList<Target> modelsTargets(const QCommandLineParser& parser, const Run& model)
{
    QList<Target> targets = targetsLike(model, presentTargets(parser, apisToMeasure(parser, model.driver.api)));
    if (parser.isSet("driver"))
        targets.removeIf([](const Target& target) { return !target.source.isAdded(); });
    if (targets.isEmpty()) {
        throw NoDevice(CommandText::tr("That run's device, %1, is not here. To measure another, name it with --device.")
                           .arg(oneLine(cardName(model.device), 80)));
    }
    if (model.driver.added && !parser.isSet("driver"))
        printMessage(CommandText::tr(
            "That run's driver was not an installed one. To measure such a driver, name it with --driver."));
    return parser.isSet("driver") ? targets : targets.first(1);
}

} // namespace clgauge
