#include "core/platform/cardsensors.h"
#include "core/platform/linux/drmqueries.h"
#include "core/platform/linux/pcidatabase.h"
#include "core/platform/linux/sysfs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace clgauge::platform {
namespace {

void addNames(Board& board, const PciNames& names)
{
    static const QRegularExpression chipAndModels(R"(^(.*?)(?: \[(.*)\])?$)");
    const QRegularExpressionMatch device = chipAndModels.match(names.device);
    board.chip = device.captured(1);
    board.model = names.board.isEmpty() ? device.captured(2) : names.board;
    // A maker's usual name is in brackets after its legal one.
    const QRegularExpressionMatch maker = chipAndModels.match(names.boardMaker);
    board.maker = maker.captured(maker.lastCapturedIndex());
}

// Of the parts that manage power and run compute queues.
QString amdFirmwareOf(const QString& folder)
{
    QStringList versions;
    for (const QString part : {"smc", "mec", "mes"}) {
        const QString version = readAttribute(folder + "/fw_version/" + part + "_fw_version");
        if (const quint32 number = version.toUInt(nullptr, 16))
            versions << QStringLiteral("%1 0x%2").arg(part.toUpper(), QString::number(number, 16));
    }
    return versions.join(u", ");
}

QString timeoutOf(const QString& folder, const QString& card, const QString& root)
{
    QString timeout;
    if (kernelDriverOf(folder) == u"amdgpu") {
        const QString parameter = root + "/sys/module/amdgpu/parameters/lockup_timeout";
        timeout = readAttribute(parameter);
        return timeout.isEmpty() && QFileInfo::exists(parameter) ? QStringLiteral("default") : timeout;
    }
    for (const QString& path :
         {folder + "/tile0/gt0/engines/ccs/job_timeout_ms", folder + "/tile0/gt0/engines/rcs/job_timeout_ms",
          card + "/engine/rcs0/preempt_timeout_ms"})
        timeout = timeout.isEmpty() ? readAttribute(path) : timeout;
    return timeout;
}

} // namespace

void describeCard(Board& board, const DeviceDescription& device, const QString& root)
{
    if (root.isEmpty() && !device.pciAddress.isEmpty())
        askKernelDriver(board, device.pciAddress);
    if (pciDeviceIdOf(device, root) == 0)
        return;
    const QString folder = QFileInfo(root + "/sys/bus/pci/devices/" + device.pciAddress).canonicalFilePath();
    const QString card = numberedFolder(folder + "/drm", "card");
    addNames(board, PciNames::of(folder, root));
    board.gpuTimeout = timeoutOf(folder, card, root);
    board.barBytes = std::max(board.barBytes, barBytesOf(folder));
    board.clockMhz =
        readPositive({card + "/gt_RP0_freq_mhz", folder + "/tile0/gt0/freq0/rp0_freq"}).value_or(board.clockMhz);
    if (device.vendorId == qToUnderlying(GpuVendor::Amd)) {
        board.vbios = readAttribute(folder + "/vbios_version");
        board.firmware = amdFirmwareOf(folder);
    }
}

} // namespace clgauge::platform
