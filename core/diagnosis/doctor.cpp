#include "core/diagnosis/doctor.h"

#include "core/analysis/differences.h"
#include "core/diagnosis/driverfindings.h"
#include "core/diagnosis/installadvice.h"
#include "core/diagnosis/missinggpu.h"
#include "core/diagnosis/texts.h"
#include "core/engine/device.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/platform/machine.h"
#include "core/report/repeatcommand.h"
#include "core/report/stabilitywords.h"

#include <QFileInfo>

namespace clgauge {
namespace {

QString installAdvice(Api api)
{
    using enum platform::Installable;
    const bool isVulkan = api == Api::Vulkan;
    return DiagnosisText::tr("Install the driver for your card. AMD: %1. Intel: %2. NVIDIA: %3. Any CPU: %4.")
        .arg(withItsPackage(isVulkan ? Radv : Rusticl), withItsPackage(isVulkan ? Anv : IntelOpenCl),
             withItsPackage(isVulkan ? NvidiaVulkan : NvidiaOpenCl), withItsPackage(isVulkan ? Lavapipe : Pocl));
}

Finding noDriverFinding(Api api, const QList<DriverListing>& listings, const QList<Api>& surveyed)
{
    const QString name = displayName(api);
    const bool hasSome =
        std::ranges::any_of(listings, [api](const DriverListing& each) { return each.source.api == api; });
    Finding finding{.kind = FindingKind::NoDriver,
                    .subject = name,
                    .what = (hasSome ? DiagnosisText::tr("No %1 driver offers a device.")
                                     : DiagnosisText::tr("No %1 driver is installed."))
                                .arg(name),
                    .advice = installAdvice(api),
                    .isProblem = devicesOf(listings).isEmpty(),
                    .api = api};
    const auto variables = api == Api::Vulkan ? std::array{"VK_DRIVER_FILES", "VK_ICD_FILENAMES"}
                                              : std::array{"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"};
    if (const auto* variable = std::ranges::find_if_not(variables, qEnvironmentVariableIsEmpty);
        variable != variables.end()) {
        finding.what = DiagnosisText::tr("%1 limits the search for %2 drivers to %3, and none works there.")
                           .arg(*variable, name, qEnvironmentVariable(*variable));
        finding.advice.prepend(
            DiagnosisText::tr("Unset %1 to use the installed drivers, if there are any.").arg(*variable) + u' ');
    }
    if (!surveyed.contains(Api::Vulkan) && builtApis().contains(Api::Vulkan)
        && !installedDriversOf({Api::Vulkan}).isEmpty())
        finding.advice += u' ' + DiagnosisText::tr("There are Vulkan drivers too: to use those, add --api vulkan.");
    return finding;
}

} // namespace

void requireDevice(const QList<DriverListing>& listings, const QList<Api>& apis)
{
    if (!devicesOf(listings).isEmpty())
        return;
    QStringList sentences;
    for (const Api api : apis) {
        const Finding finding = noDriverFinding(api, listings, apis);
        sentences << finding.what << finding.advice;
    }
    throw Error(sentences.join(u' '));
}

QString findingText(const Finding& finding)
{
    QStringList lines{
        (finding.isProblem ? DiagnosisText::tr("Problem: %1") : DiagnosisText::tr("Note: %1")).arg(finding.subject),
        finding.what};
    if (!finding.output.isEmpty())
        lines << "| " + QString(finding.output).replace(u'\n', "\n  | ");
    return (lines << finding.advice).join("\n  ");
}

QList<Finding> diagnose(const QList<DriverListing>& listings, const QList<Clash>& clashes, const QList<Api>& apis)
{
    QList<Finding> findings;
    for (const Api api : apis) {
        findings << missingGpus(listings, {}, api);
        // A driver that is broken has a finding of its own.
        const auto worksOrIsBroken = [&](const DriverListing& listing) {
            return listing.source.api == api && !lacksHardware(listing);
        };
        if (std::ranges::none_of(listings, worksOrIsBroken))
            findings << noDriverFinding(api, listings, apis);
    }
    // What is missing under both APIs is one problem.
    for (Finding& finding : findings)
        finding.isProblem = finding.isProblem && finding.api == apis.first();
    for (const Clash& clash : clashes)
        findings << findingOf(clash);
    for (const DriverListing& listing : listings) {
        auto finding = findingOf(listing);
        if (finding && lacksHardware(listing) && !isNews(listing, listings)) {
            if (listing.source.api == Api::Vulkan) // Mesa has a dozen, and no variable turns one on.
                continue;
            finding->kind = FindingKind::NoHardware;
        }
        if (finding)
            findings << *finding;
    }
    std::stable_partition(findings.begin(), findings.end(), [](const Finding& finding) { return finding.isProblem; });
    return findings;
}

QList<Finding> diagnose(const StoreContents& store)
{
    QList<Finding> findings;
    for (const DamagedFile& file : store.damaged) {
        findings.append({FindingKind::DamagedFile, QFileInfo(file.path).fileName(), file.problem,
                         DiagnosisText::tr(
                             "clgauge leaves the file alone. Move it out of that folder to be rid of this message.")});
    }
    for (const RunSummary& run : store.runs) {
        if (run.state == RunState::Died && run.isCutShort) {
            findings.append(
                {FindingKind::DiedRun,
                 cardName(run.device),
                 DiagnosisText::tr("A run of %1 could not be saved to its end. The disk may have been full.")
                     .arg(cardName(run.device)),
                 DiagnosisText::tr("To measure the rest: clgauge run --resume %1").arg(run.id.text),
                 {},
                 false});
        }
        if (run.state != RunState::Died || run.runningTest.isEmpty())
            continue;
        if (run.isOfStability()) {
            findings.append({FindingKind::DiedRun,
                             cardName(run.device),
                             stabilityDeath(run),
                             DiagnosisText::tr("To see how far it came: clgauge show %1").arg(shellWord(run.path)),
                             {},
                             false});
            continue;
        }
        findings.append(
            {FindingKind::DiedRun,
             cardName(run.device),
             DiagnosisText::tr("A run of %1 died during the test %2: the machine went down, or clgauge was killed.")
                 .arg(cardName(run.device), run.runningTest),
             DiagnosisText::tr("To go on without that test: clgauge run --resume %1").arg(run.id.text),
             {},
             false});
    }
    return findings;
}

Privacy privacyOf(const QList<DriverListing>& listings)
{
    QList<PrivacyClues> clues{{.publicWords = {QSysInfo::productType()}}};
    for (const DriverListing& listing : listings)
        clues << PrivacyClues::of(listing.source.environment);
    for (const Device& device : devicesOf(listings)) {
        Run run;
        run.device = device.description;
        run.driver = device.driver;
        clues << PrivacyClues::of(run);
    }
    return Privacy(clues);
}

QString doctorText(const QList<DriverListing>& listings, const QList<Finding>& findings)
{
    QStringList lines{"clgauge " + Tool::clgauge().version};
    for (const Fact& fact : describeSystem(platform::readSystem()))
        lines << "  " + fact.label + ": " + fact.value;

    const QList<Device> devices = devicesOf(listings);
    lines << QString()
          << (devices.isEmpty() ? DiagnosisText::tr("No device works.") : DiagnosisText::tr("Working devices:"));
    for (const Device& device : devices)
        lines << QStringLiteral("  %1: %2 (%3)")
                     .arg(displayName(device.description.type), device.title(), device.source.title());

    if (!devices.isEmpty() && std::ranges::none_of(findings, &Finding::isProblem))
        lines << QString() << DiagnosisText::tr("No problem found.");
    for (const Finding& finding : findings)
        lines << QString() << findingText(finding);
    return privacyOf(listings).sharedText(lines.join(u'\n') + u'\n');
}

} // namespace clgauge
