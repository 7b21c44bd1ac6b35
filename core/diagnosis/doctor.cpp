#include "core/diagnosis/doctor.h"

#include "core/analysis/differences.h"
#include "core/diagnosis/driverfindings.h"
#include "core/diagnosis/missinggpu.h"
#include "core/engine/target.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/platform/machine.h"
#include "core/report/privacy.h"

#include <QFileInfo>

namespace clgauge {
namespace {

class Doctor
{
    Q_DECLARE_TR_FUNCTIONS(Doctor)
};

Finding noVulkanDriverFinding()
{
    Finding finding{.kind = FindingKind::NoDriver,
                    .subject = displayName(Api::Vulkan),
                    .what = Doctor::tr("No Vulkan driver offers a device."),
                    .advice = Doctor::tr("Install mesa-vulkan-drivers, which also has one for any CPU, or for NVIDIA's "
                                         "own driver nvidia-vulkan-icd."),
                    .api = Api::Vulkan};
    for (const char* variable : {"VK_ICD_FILENAMES", "VK_DRIVER_FILES"}) {
        if (const QString files = qEnvironmentVariable(variable); !files.isEmpty()) {
            finding.what =
                Doctor::tr("%1 limits the search for Vulkan drivers to %2, and none works there.").arg(variable, files);
        }
    }
    return finding;
}

Finding noDriverFinding()
{
    const QString advice = Doctor::tr(
        "Install the driver for your card: nvidia-opencl-icd, intel-opencl-icd, or for AMD mesa-opencl-icd or "
        "rocm-opencl-icd. pocl-opencl-icd runs on any CPU.");
    for (const char* variable : {"OCL_ICD_VENDORS", "OPENCL_VENDOR_PATH"}) {
        if (const QString folder = qEnvironmentVariable(variable); !folder.isEmpty())
            return {FindingKind::NoDriver, "OpenCL",
                    Doctor::tr("%1 limits the search for OpenCL drivers to %2, and none works there.")
                        .arg(variable, folder),
                    Doctor::tr("Unset %1 to use the installed drivers, if there are any.").arg(variable) + u' '
                        + advice};
    }
    return {FindingKind::NoDriver, "OpenCL", Doctor::tr("No OpenCL driver is installed."), advice};
}

} // namespace

void requireDevice(const QList<DriverListing>& listings, const QList<Api>& apis)
{
    if (!targetsOf(listings).isEmpty())
        return;
    QStringList sentences;
    for (const Api api : apis) {
        const Finding finding = api == Api::Vulkan ? noVulkanDriverFinding() : noDriverFinding();
        sentences << (listings.isEmpty() ? finding.what : Doctor::tr("No driver offers a device.")) << finding.advice;
    }
    if (!apis.contains(Api::Vulkan) && builtApis().contains(Api::Vulkan)
        && !installedDriversOf({Api::Vulkan}).isEmpty())
        sentences << Doctor::tr("There are Vulkan drivers too: to use those, add --api vulkan.");
    sentences.removeDuplicates();
    throw Error(sentences.join(u' '));
}

QString findingText(const Finding& finding)
{
    QStringList lines{(finding.isProblem ? Doctor::tr("Problem: %1") : Doctor::tr("Note: %1")).arg(finding.subject),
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
        if (std::ranges::any_of(listings, [api](const DriverListing& listing) { return listing.source.api == api; }))
            continue;
        findings << (api == Api::Vulkan ? noVulkanDriverFinding() : noDriverFinding());
        findings.last().isProblem = targetsOf(listings).isEmpty();
    }
    // What is missing under both APIs is one problem.
    for (Finding& finding : findings)
        finding.isProblem = finding.isProblem && finding.api == apis.first();
    for (const Clash& clash : clashes)
        findings << findingOf(clash);
    for (const DriverListing& listing : listings) {
        if (const auto finding = findingOf(listing))
            findings << *finding;
    }
    std::stable_partition(findings.begin(), findings.end(), [](const Finding& finding) { return finding.isProblem; });
    return findings;
}

QList<Finding> diagnose(const StoreContents& store)
{
    QList<Finding> findings;
    for (const DamagedFile& file : store.damaged) {
        findings.append(
            {FindingKind::DamagedFile, QFileInfo(file.path).fileName(), file.problem,
             Doctor::tr("clgauge leaves the file alone. Move it out of that folder to be rid of this message.")});
    }
    for (const RunSummary& run : store.runs) {
        if (run.state == RunState::Died && run.isCutShort) {
            findings.append({FindingKind::DiedRun,
                             cardName(run.device),
                             Doctor::tr("A run of %1 could not be saved to its end. The disk may have been full.")
                                 .arg(cardName(run.device)),
                             Doctor::tr("To measure the rest: clgauge run --resume %1").arg(run.id.text),
                             {},
                             false});
        }
        if (run.state != RunState::Died || run.runningTest.isEmpty())
            continue;
        findings.append(
            {FindingKind::DiedRun,
             cardName(run.device),
             Doctor::tr("A run of %1 died during the test %2: the machine went down, or clgauge was killed.")
                 .arg(cardName(run.device), run.runningTest),
             Doctor::tr("To go on without that test: clgauge run --resume %1").arg(run.id.text),
             {},
             false});
    }
    return findings;
}

QString doctorText(const QList<DriverListing>& listings, const QList<Finding>& findings)
{
    QStringList lines{"clgauge " + Tool::clgauge().version};
    for (const Fact& fact : describeSystem(platform::readSystem()))
        lines << "  " + fact.label + ": " + fact.value;

    const QList<Target> targets = targetsOf(listings);
    lines << QString() << (targets.isEmpty() ? Doctor::tr("No device works.") : Doctor::tr("Working devices:"));
    for (const Target& target : targets)
        lines << QStringLiteral("  %1: %2 (%3)")
                     .arg(displayName(target.device.type), target.title(), target.source.title());

    if (std::ranges::none_of(findings, &Finding::isProblem))
        lines << QString() << Doctor::tr("No problem found.");
    for (const Finding& finding : findings)
        lines << QString() << findingText(finding);
    return anonymized(lines.join(u'\n') + u'\n');
}

} // namespace clgauge
