#include "core/diagnosis/driverfindings.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace clgauge {
namespace {

class DriverFindings
{
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)

public:
    static QString endingText(const DriverListing& listing)
    {
        const Ending ending = listing.ending.value_or(Ending{});
        switch (ending.cause) {
        case Ending::Cause::Signalled:
            return tr("The driver crashed with %1 while it was loaded.").arg(ending.signalName());
        case Ending::Cause::Exited:
            return tr("The driver ended the process, with status %1, while it was loaded.").arg(ending.code);
        case Ending::Cause::FailedToStart:
            return tr("clgauge-runner could not be started to ask this driver.");
        case Ending::Cause::TimedOut:
        case Ending::Cause::Stopped:
            break;
        }
        return tr("The driver did not answer while it was loaded.");
    }

    static QString noDeviceAdvice(const DriverSource& source)
    {
        const auto is = [&](const char* part) {
            return source.library.contains(QLatin1String(part), Qt::CaseInsensitive);
        };
        if (source.api == Api::Vulkan && is("nvidia"))
            return tr("Check that nvidia-smi works and that libEGL is installed. After an update, reboot.");
        if (is("rusticl"))
            return tr(
                "Rusticl offers only the devices that RUSTICL_ENABLE names: set it to radeonsi (AMD), iris (Intel), "
                "nouveau (NVIDIA) or llvmpipe (the CPU).");
        if (is("libMesaOpenCL"))
            return tr(
                "Mesa's Clover is for Radeon cards. Without one, ignore it, or set LP_CL=1 to run it on the CPU.");
        if (is("nvidia"))
            return tr(
                "Check that nvidia-smi works and that CUDA_VISIBLE_DEVICES hides no card. After an update, reboot.");
        if (is("amdocl"))
            return tr("Check that ROCm supports the card, and that you may write to /dev/kfd (the group \"render\").");
        return tr("If the machine has a card for this driver, check its kernel driver and your permission on "
                  "/dev/dri/renderD*. Otherwise ignore it.");
    }

    static QString missingLibraryAdvice(const DriverSource& source)
    {
        if (source.isAdded())
            return tr("Put the driver back, or remove it from the added drivers.");
        if (source.icdPath.isEmpty())
            return tr("OCL_ICD_VENDORS or OCL_ICD_FILENAMES names it. Correct that variable, or unset it.");
        return tr("Reinstall the driver or, if it was removed, delete the file that it left: %1").arg(source.icdPath);
    }

    static void explainNoPlatform(const DriverListing& listing, Finding& finding)
    {
        static const QRegularExpression notFound(R"(([^\s:]+): cannot open shared object file)");
        const QString missing = notFound.match(listing.found.problem).captured(1);
        const QString library = listing.source.library;
        if (!listing.found.impostor.isEmpty()) {
            finding.what =
                tr("%1 answered in the place of %2, so nothing is measured.").arg(listing.found.impostor, library);
            finding.advice = tr("Unset LD_PRELOAD, and whatever else makes programs load that library.");
        } else if (!missing.isEmpty() && QFileInfo(missing).fileName() != QFileInfo(library).fileName()
                   && !library.endsWith(missing)) {
            finding.what = tr("%1 needs %2, which is missing.").arg(library, missing);
            finding.advice =
                tr("Install the package that holds %1, or add its folder to LD_LIBRARY_PATH.").arg(missing);
        } else if (!missing.isEmpty()) {
            finding.what = tr("Its library %1 is missing.").arg(library);
            finding.advice = missingLibraryAdvice(listing.source);
        } else if (listing.source.api == Api::Vulkan) {
            finding.what = tr("Its library %1 does not load as a Vulkan driver.").arg(library);
            finding.advice =
                tr("Reinstall the driver: its files are damaged, or do not match this system or each other.");
        } else if (listing.found.libraryPath.isEmpty()) {
            finding.what = tr("Its library %1 does not load.").arg(library);
            finding.advice =
                listing.source.isAdded()
                    ? tr("Name the driver's .icd file, its OpenCL library or its install prefix.")
                    : tr("Reinstall the driver: its files are damaged, or do not match this system or each other.");
        } else {
            finding.what = tr("Its library %1 loads, but offers no OpenCL platform.").arg(library);
            finding.advice = noDeviceAdvice(listing.source);
        }
    }

    static Finding icdFinding(const DriverSource& source)
    {
        Finding finding{FindingKind::Icd, source.title()};
        if (source.flaw == IcdFlaw::StrayWhitespace) {
            finding.what = tr("%1 has a Windows line end or stray spaces. It works here, but other programs will skip "
                              "this driver.")
                               .arg(source.icdPath);
            finding.advice = tr("Leave only the library's name and one newline in the file.");
            finding.isProblem = false;
        } else if (source.flaw == IcdFlaw::ByteOrderMark) {
            finding.what = tr("%1 starts with a byte order mark. It works here, but Vulkan's loader may refuse it, and "
                              "other programs then lack this driver.")
                               .arg(source.icdPath);
            finding.advice = tr("Save the file as UTF-8 without that mark.");
        } else if (source.flaw == IcdFlaw::Malformed) {
            finding.what = tr("%1 has a syntax error, so it is no valid JSON.").arg(source.icdPath);
            finding.advice = tr("Correct the file, or reinstall the driver.");
        } else if (source.flaw == IcdFlaw::Empty && source.api == Api::Vulkan) {
            finding.what = tr("%1 is no manifest of a Vulkan driver: it names no library.").arg(source.icdPath);
            finding.advice =
                source.isAdded()
                    ? tr("Name the driver's manifest, which lies in share/vulkan/icd.d, or its install prefix.")
                    : tr("Reinstall the driver, or delete the file.");
        } else if (source.flaw == IcdFlaw::Empty) {
            finding.what = tr("%1 is empty, which makes some loaders hang.").arg(source.icdPath);
            finding.advice = tr("Reinstall the driver, or delete the file.");
        } else {
            finding.what = tr("%1 cannot be read.").arg(source.icdPath);
            finding.advice = tr("Make it readable for everyone or, if it is a link to nothing, delete it.");
        }
        return finding;
    }
};

} // namespace

bool lacksHardware(const DriverListing& listing)
{
    // These offer no platform at all where they find no card.
    static const QRegularExpression ofCardMaker("lib(nvidia-opencl|amdocl64|igdrcl)");
    const bool declines = listing.state == DriverState::NoPlatform && !listing.found.libraryPath.isEmpty()
                          && listing.found.impostor.isEmpty();
    return listing.state == DriverState::NoDevice || (declines && listing.source.library.contains(ofCardMaker));
}

bool isNews(const DriverListing& listing, const QList<DriverListing>& all)
{
    if (listing.state != DriverState::Pending && !lacksHardware(listing))
        return listing.state != DriverState::Working;
    return listing.source.isAdded() && std::ranges::none_of(all, [&](const DriverListing& other) {
               return other.source.addedAs == listing.source.addedAs && other.source.api == listing.source.api
                      && other.state == DriverState::Working;
           });
}

std::optional<Finding> findingOf(const DriverListing& listing)
{
    Finding finding{.subject = listing.source.title(),
                    .output = (listing.found.problem + u'\n' + listing.output).trimmed(),
                    .isProblem = !lacksHardware(listing),
                    .api = listing.source.api};
    switch (listing.state) {
    case DriverState::Pending:
        return std::nullopt;
    case DriverState::Working:
    case DriverState::BadIcd:
        return listing.source.flaw == IcdFlaw::None ? std::nullopt
                                                    : std::optional(DriverFindings::icdFinding(listing.source));
    case DriverState::NoDevice:
        finding.what = DriverFindings::tr("The platform %1 has no device.").arg(listing.found.platforms.join(", "));
        finding.advice = DriverFindings::noDeviceAdvice(listing.source);
        break;
    case DriverState::NoPlatform:
        DriverFindings::explainNoPlatform(listing, finding);
        break;
    case DriverState::Crashed:
    case DriverState::TimedOut:
        finding.what = DriverFindings::endingText(listing);
        if (listing.ending && listing.ending->cause == Ending::Cause::FailedToStart) {
            finding.advice = DriverFindings::tr("The driver is not at fault. Check that there is room for temporary "
                                                "files, and that clgauge-runner lies beside clgauge.");
            break;
        }
        finding.advice =
            DriverFindings::tr("Reboot if the driver was just updated. If it goes on, reinstall the driver or "
                               "report this to its developers; it will take other %1 programs down too.")
                .arg(displayName(listing.source.api));
        break;
    }
    return finding;
}

Finding findingOf(const Clash& clash)
{
    QStringList names;
    for (const DriverSource& source : clash.sources)
        names << source.title();
    const QString list = DriverFindings::tr("%1 and %2").arg(names.mid(0, names.size() - 1).join(", "), names.last());
    const QString what = clash.together.state == DriverState::TimedOut
                             ? DriverFindings::tr("%1 work alone, but hang when they are loaded together.")
                             : DriverFindings::tr("%1 work alone, but crash when they are loaded together.");
    return {
        FindingKind::Clash, list, what.arg(list),
        DriverFindings::tr("clgauge loads each alone, so it can measure them. For other programs remove one, or set "
                           "OCL_ICD_VENDORS to a folder that holds only the .icd file that you want."),
        clash.together.output};
}

QString statusId(DriverState state)
{
    return std::array{"pending", "ok", "no-device", "error", "error", "crashed", "timed-out"}.at(
        static_cast<std::size_t>(state));
}

QString displayName(DriverState state)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Diagnosis", "Loading…"),        QT_TRANSLATE_NOOP("Diagnosis", "Works"),
        QT_TRANSLATE_NOOP("Diagnosis", "No device"),       QT_TRANSLATE_NOOP("Diagnosis", "Does not load"),
        QT_TRANSLATE_NOOP("Diagnosis", "Bad driver file"), QT_TRANSLATE_NOOP("Diagnosis", "Crashes on load"),
        QT_TRANSLATE_NOOP("Diagnosis", "Hangs on load")};
    return DriverFindings::tr(names.at(static_cast<std::size_t>(state)));
}

} // namespace clgauge
