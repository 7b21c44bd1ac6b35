#include "core/model/packedversion.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace clgauge {
namespace {

// Mesa counts back from the release that a build leads to: 25.1.99 is 25.2.0-devel, and 25.99.99 is 26.0.0-devel.
QString mesaDevelopmentVersion(int major, int minor)
{
    return QString::asprintf("%d.%d.0-devel", minor == 99 ? major + 1 : major, minor == 99 ? 0 : minor + 1);
}

} // namespace

void mendPackedVersion(Run& run)
{
    static const QRegularExpression nvidia(R"(\b(?:NVIDIA|GeForce|Quadro|Tesla|GRID|TITAN) )");
    static const QRegularExpression unpacked(R"(\A(\d{1,4})\.(\d{1,4})\.(\d{1,4})(\.0)?\z)");
    const QRegularExpressionMatch match = unpacked.match(run.driver.version);
    if (run.driver.api != Api::Vulkan || !run.device.platform.isEmpty() || !match.hasMatch())
        return;
    const int major = match.captured(1).toInt();
    const int minor = match.captured(2).toInt();
    const int patch = match.captured(3).toInt();
    const int low = minor << 12 | patch;
    // The user may have given the card another name.
    const auto isOf = [&](QStringView maker) {
        return run.device.name.contains(maker) || run.originalText.contains(maker);
    };

    if (major >= 300 && run.device.name.contains(nvidia)) {
        mendNvidiaVersion(run);
    } else if (major == 0 && minor >= 400 && isOf(u"Intel")) {
        // On Windows, Intel's build number has the low 14 bits.
        run.device.platform = QStringLiteral("Intel Corporation");
        run.driver.version = QString::asprintf("%d.%04d", low >> 14, low & 0x3fff);
    } else if (major == 0 && minor == 2 && isOf(u"Apple")) {
        // MoltenVK gives each part two decimal digits.
        run.device.platform = QStringLiteral("MoltenVK");
        run.driver.version = QString::asprintf("%d.%d.%d", low / 10000, low / 100 % 100, low % 100);
    } else if (major >= 17 && major < 100 && patch == 99) {
        run.driver.version = mesaDevelopmentVersion(major, minor);
    }
}

void mendNvidiaVersion(RunHeader& run)
{
    const QVersionNumber printed = QVersionNumber::fromString(run.driver.version);
    if (printed.majorVersion() < 300)
        return;
    run.device.platform = QStringLiteral("NVIDIA");
    // vkpeak unpacks it in NVIDIA's way, but writes 390.87 as 390.87.0.0.
    const bool isUnpackedRightly = run.tool.name == u"vkpeak" && printed.segmentCount() == 4;
    int minor = printed.minorVersion();
    int patch = printed.microVersion();
    if (printed.segmentCount() == 3 && patch % 64 == 0) {
        patch = (minor % 4) * 64 + patch / 64;
        minor /= 4;
    } else if (!isUnpackedRightly) {
        return;
    }
    run.driver.version = QString::asprintf("%d.%02d", printed.majorVersion(), minor);
    if (patch != 0)
        run.driver.version += QString::asprintf(".%02d", patch);
}

} // namespace clgauge
