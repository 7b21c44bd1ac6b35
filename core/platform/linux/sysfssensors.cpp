#include "core/model/text.h"
#include "core/platform/cardsensors.h"
#include "core/platform/linux/amdsettings.h"
#include "core/platform/linux/drmclients.h"
#include "core/platform/linux/pcielink.h"
#include "core/platform/linux/sysfs.h"

#include <QFileInfo>

namespace clgauge::platform {
namespace {

class SysfsSensors : public CardSensors
{
public:
    SysfsSensors(const QString& root, const QString& folder, const QString& pciAddress)
        : m_root(root)
        , m_folder(folder)
        , m_hwmon(numberedFolder(folder + "/hwmon", "hwmon"))
        , m_drm(numberedFolder(folder + "/drm", "card"))
        , m_path(folder)
        , m_clients(root, pciAddress)
        , m_bytesBeforeUs(bytesInUse())
    {
    }

    Board board() const override
    {
        Board board;
        board.kernelDriver = joined({kernelDriverOf(m_folder), kernelDriverVersionOf(m_folder, m_root)}, " ");
        board.setLink(m_path.best());
        board.cardPcieGeneration = m_path.bestOfCard().generation;
        board.cardPcieWidth = m_path.bestOfCard().width;
        // Under xe, 1 is the whole card and 2 its chip, and a card may have either.
        board.powerLimitWatts = hwmon({"power1_cap", "power1_max", "power2_cap", "power2_max"}, 1e6).value_or(0);
        board.defaultPowerLimitWatts =
            hwmon({"power1_cap_default", "power1_rated_max", "power2_rated_max"}, 1e6).value_or(0);
        // An integrated GPU's steps do not say what kind of memory they drive.
        static const QRegularExpression step(R"((\d+)Mhz)");
        for (const auto& match :
             step.globalMatch(isIntegratedGpu(m_folder) ? QString() : readAttribute(m_folder + "/pp_dpm_mclk")))
            board.memoryClockMhz = std::max(board.memoryClockMhz, match.captured(1).toDouble());
        board.limitCelsius = hwmon({"temp1_crit", "temp2_crit"}, 1e3).value_or(0);
        board.settings = amdSettingsOf(m_folder);
        return board;
    }

    SensorSample sample(double seconds) override
    {
        SensorSample sample = glance();
        if (!sample.watts)
            sample.watts = wattsFromEnergy(seconds);
        sample.joules = hwmon({"energy1_input", "energy2_input"}, 1e6);
        sample.link = m_path.now();
        m_use = m_clients.useByOthers(seconds);
        // Only the card's own count has the memory of other users' programs, and of ROCm's.
        m_use.bytes = std::max(m_use.bytes, std::min(m_bytesBeforeUs, bytesInUse() - m_clients.ownBytes()));
        sample.otherLoad = m_use.share >= otherLoadShare;
        return sample;
    }

    SensorSample glance() const override
    {
        SensorSample sample;
        sample.clockMhz = clockMhz();
        sample.memoryClockMhz = hwmon({"freq2_input"}, 1e6);
        sample.celsius = hwmon({"temp1_input", "temp2_input"}, 1e3);
        sample.watts = hwmon({"power1_average", "power1_input"}, 1e6);
        if (sample.clockMhz)
            sample.throttles = amdThrottles(sample) + intelThrottles();
        return sample;
    }

    CardUse useByOthers() const override
    {
        // An integrated GPU goes on in the host's memory when its own share is full, and is no slower there.
        return isIntegratedGpu(m_folder) ? CardUse{m_use.share, 0, m_use.programs} : m_use;
    }

    std::optional<double> busyShare() const override
    {
        const QString percent = readAttribute(m_folder + "/gpu_busy_percent");
        return percent.isEmpty() ? std::nullopt : std::optional(percent.toDouble() / 100);
    }

    std::optional<qint64> freeBytes() const override
    {
        const qint64 total = readAttribute(m_folder + "/mem_info_vram_total").toLongLong();
        return total > 0 && !isIntegratedGpu(m_folder) ? std::optional(total - bytesInUse()) : std::nullopt;
    }

    CardCounters counters() override
    {
        const auto countIn = [this](const QString& file, const QString& label) -> std::optional<qint64> {
            const auto match = QRegularExpression(label + R"( *(\d+))").match(readAttribute(m_folder + u'/' + file));
            return match.hasMatch() ? std::optional(match.captured(1).toLongLong()) : std::nullopt;
        };
        const auto replays = countIn("pcie_replay_count", {});
        return {countIn("ras/umc_err_count", "ce:"), countIn("ras/umc_err_count", "ue:"),
                replays ? replays : countIn("aer_dev_correctable", "TOTAL_ERR_COR")};
    }

private:
    qint64 bytesInUse() const { return readAttribute(m_folder + "/mem_info_vram_used").toLongLong(); }

    std::optional<double> hwmon(QStringList names, double divisor) const
    {
        for (QString& name : names)
            name.prepend(m_hwmon + u'/');
        return readPositive(names, divisor);
    }

    std::optional<double> clockMhz() const
    {
        const auto clock = hwmon({"freq1_input"}, 1e6);
        return clock ? clock : readPositive({m_drm + "/gt_act_freq_mhz", m_folder + "/tile0/gt0/freq0/act_freq"});
    }

    std::optional<double> wattsFromEnergy(double seconds)
    {
        const auto joules = hwmon({"energy1_input", "energy2_input"}, 1e6);
        const auto lastJoules = std::exchange(m_joules, joules);
        const double elapsed = seconds - std::exchange(m_joulesSeconds, seconds);
        if (!joules || !lastJoules || *joules < *lastJoules || elapsed <= 0)
            return std::nullopt;
        return (*joules - *lastJoules) / elapsed;
    }

    // amdgpu names no reasons, but a card that sits at one of its limits is being held there.
    QList<Throttle> amdThrottles(const SensorSample& sample) const
    {
        QList<Throttle> throttles;
        if (const double cap = hwmon({"power1_cap"}, 1e6).value_or(0); cap > 0 && sample.watts >= 0.98 * cap)
            throttles << Throttle::Power;
        // Edge, hot spot and memory.
        const auto isAtLimit = [this](const QString& sensor) {
            const double limit = hwmon({sensor + "_crit"}, 1e3).value_or(0);
            return limit > 0 && hwmon({sensor + "_input"}, 1e3) >= limit;
        };
        if (std::ranges::any_of(QStringList{"temp1", "temp2", "temp3"}, isAtLimit))
            throttles << Throttle::Thermal;
        return throttles;
    }

    QList<Throttle> intelThrottles() const
    {
        const QString i915 = m_drm + "/gt/gt0/throttle_reason_";
        const QString xe = m_folder + "/tile0/gt0/freq0/throttle/";
        const auto isSet = [&](const QString& reason) {
            return readPositive({i915 + reason, xe + "reason_" + reason}).has_value();
        };
        QList<Throttle> throttles;
        if (!readPositive({i915 + "status", xe + "status"}))
            return throttles;
        if (std::ranges::any_of(QStringList{"pl1", "pl2", "pl4", "vr_tdc"}, isSet))
            throttles << Throttle::Power;
        if (std::ranges::any_of(QStringList{"thermal", "prochot", "ratl", "vr_thermalert"}, isSet))
            throttles << Throttle::Thermal;
        return throttles.isEmpty() ? QList{Throttle::Other} : throttles;
    }

    QString m_root;
    QString m_folder;
    QString m_hwmon;
    QString m_drm;
    PciePath m_path;
    DrmClients m_clients;
    qint64 m_bytesBeforeUs;
    CardUse m_use;
    std::optional<double> m_joules;
    double m_joulesSeconds = 0;
};

} // namespace

std::unique_ptr<CardSensors> openSensors(const QString& pciAddress, const QString& root)
{
    const QString folder = QFileInfo(root + "/sys/bus/pci/devices/" + pciAddress).canonicalFilePath();
    if (pciAddress.isEmpty() || folder.isEmpty())
        return nullptr;
    return std::make_unique<SysfsSensors>(root, folder, pciAddress);
}

int pciDeviceIdOf(const DeviceDescription& device, const QString& root)
{
    const QString folder = root + "/sys/bus/pci/devices/" + device.pciAddress;
    // A guest system's driver may report the host's address.
    const bool isThere = readAttribute(folder + "/vendor").toLongLong(nullptr, 16) == device.vendorId;
    return isThere ? readAttribute(folder + "/device").toInt(nullptr, 16) : 0;
}

} // namespace clgauge::platform
