#include "core/runner/sensors/nvmlsensors.h"

#include "core/runner/sensors/nvmlclients.h"

namespace clgauge {
namespace {

class NvmlSensors : public CardSensors
{
public:
    explicit NvmlSensors(nvml::Handle handle)
        : m_handle(handle)
        , m_clients(handle)
    {
    }

    Board board() const override
    {
        Board board;
        board.kernelDriver = text("nvidia ", "nvmlSystemGetDriverVersion");
        board.vbios = text({}, "nvmlDeviceGetVbiosVersion", m_handle);
        if (std::array<char, 96> version{};
            nvml::call("nvmlDeviceGetGspFirmwareVersion", m_handle, version.data()) && version[0] != 0)
            board.firmware = QStringLiteral("GSP ") + QLatin1String(version.data());
        if (nvml::Memory bar{}; nvml::call("nvmlDeviceGetBAR1MemoryInfo", m_handle, &bar))
            board.barBytes = static_cast<qint64>(bar.total);
        board.clockMhz = number("nvmlDeviceGetMaxClockInfo", nvml::multiprocessorClock).value_or(0);
        board.pcieGeneration = number("nvmlDeviceGetMaxPcieLinkGeneration").value_or(0);
        board.pcieWidth = number("nvmlDeviceGetCurrPcieLinkWidth").value_or(0);
        board.cardPcieGeneration = number("nvmlDeviceGetGpuMaxPcieLinkGeneration").value_or(board.pcieGeneration);
        board.cardPcieWidth = number("nvmlDeviceGetMaxPcieLinkWidth").value_or(0);
        board.powerLimitWatts = number("nvmlDeviceGetEnforcedPowerLimit").value_or(0) / 1e3;
        board.defaultPowerLimitWatts = number("nvmlDeviceGetPowerManagementDefaultLimit").value_or(0) / 1e3;
        board.memoryClockMhz = number("nvmlDeviceGetMaxClockInfo", nvml::memoryClock).value_or(0);
        board.memoryBusBits = number("nvmlDeviceGetMemoryBusWidth").value_or(0);
        if (int major = 0, minor = 0; nvml::call("nvmlDeviceGetCudaComputeCapability", m_handle, &major, &minor))
            board.computeCapability = 10 * major + minor;
        board.limitCelsius = number("nvmlDeviceGetTemperatureThreshold", nvml::slowdownThreshold).value_or(0);
        board.settings = {.clockOffsetMhz = number<int>("nvmlDeviceGetGpcClkVfOffset"),
                          .memoryOffsetMhz = number<int>("nvmlDeviceGetMemClkVfOffset")};
        return board;
    }

    SensorSample sample(double) override
    {
        SensorSample sample = glance();
        if (const auto milliwatts = number("nvmlDeviceGetPowerUsage"))
            sample.watts = *milliwatts / 1e3;
        if (const auto millijoules =
                m_readsEnergy ? number<quint64>("nvmlDeviceGetTotalEnergyConsumption") : std::nullopt)
            sample.joules = *millijoules / 1e3;
        sample.link = {static_cast<int>(number("nvmlDeviceGetCurrPcieLinkGeneration").value_or(0)),
                       static_cast<int>(number("nvmlDeviceGetCurrPcieLinkWidth").value_or(0))};
        m_use = m_clients.useByOthers();
        sample.otherLoad = m_use.share >= otherLoadShare;
        return sample;
    }

    SensorSample glance() const override
    {
        SensorSample sample;
        sample.clockMhz = number("nvmlDeviceGetClockInfo", nvml::multiprocessorClock);
        sample.memoryClockMhz = number("nvmlDeviceGetClockInfo", nvml::memoryClock);
        sample.celsius = number("nvmlDeviceGetTemperature", nvml::dieTemperature);
        if (quint64 reasons = 0; nvml::call("nvmlDeviceGetCurrentClocksThrottleReasons", m_handle, &reasons))
            sample.throttles = throttlesOfNvml(reasons);
        return sample;
    }

    CardUse useByOthers() const override { return m_use; }

    std::optional<double> busyShare() const override
    {
        std::array<unsigned, 2> percents{}; // Of the cores, and of the memory.
        return nvml::call("nvmlDeviceGetUtilizationRates", m_handle, percents.data())
                   ? std::optional(percents[0] / 100.0)
                   : std::nullopt;
    }

    std::optional<qint64> freeBytes() const override
    {
        nvml::Memory memory{};
        return nvml::call("nvmlDeviceGetMemoryInfo", m_handle, &memory) ? std::optional<qint64>(memory.free)
                                                                        : std::nullopt;
    }

    CardCounters counters() override
    {
        if (!std::exchange(m_readsEnergy, true) && nvml::call("nvmlEventSetCreate", &m_events)
            && nvml::call("nvmlDeviceRegisterEvents", m_handle, nvml::xidEvents, m_events))
            m_xidCount = 0;
        for (nvml::Event event{}; m_xidCount && nvml::call("nvmlEventSetWait_v2", m_events, &event, 0U);)
            ++*m_xidCount;
        return {number<quint64>("nvmlDeviceGetTotalEccErrors", nvml::correctedErrors, nvml::sinceDriverLoad),
                number<quint64>("nvmlDeviceGetTotalEccErrors", nvml::uncorrectedErrors, nvml::sinceDriverLoad),
                number("nvmlDeviceGetPcieReplayCounter"), m_xidCount};
    }

private:
    template<typename... Arguments>
    static QString text(const QString& prefix, const char* function, Arguments... arguments)
    {
        std::array<char, 96> letters{};
        const bool isTold = nvml::call(function, arguments..., letters.data(), unsigned{letters.size()});
        return isTold ? prefix + QLatin1String(letters.data()) : QString();
    }

    template<typename Number = unsigned, typename... Arguments>
    std::optional<double> number(const char* function, Arguments... arguments) const
    {
        Number value = 0;
        return nvml::call(function, m_handle, arguments..., &value) ? std::optional<double>(value) : std::nullopt;
    }

    nvml::Handle m_handle;
    NvmlClients m_clients;
    CardUse m_use;
    bool m_readsEnergy = false; // Only for a stability test, since that query is slow.
    nvml::Handle m_events = nullptr;
    std::optional<qint64> m_xidCount;
};

} // namespace

std::unique_ptr<CardSensors> openNvmlSensors(const DeviceDescription& device)
{
    const QByteArray uuid = "GPU-" + device.uuid.toLatin1();
    const QByteArray address = device.pciAddress.toLatin1();
    nvml::Handle handle = nullptr;
    const bool found = nvml::call("nvmlInit_v2")
                       && (nvml::call("nvmlDeviceGetHandleByPciBusId_v2", address.constData(), &handle)
                           || nvml::call("nvmlDeviceGetHandleByUUID", uuid.constData(), &handle));
    return found ? std::make_unique<NvmlSensors>(handle) : nullptr;
}

QList<Throttle> throttlesOfNvml(quint64 reasons)
{
    constexpr quint64 idle = 0x1;
    constexpr quint64 powerCap = 0x4;
    constexpr quint64 hardwareSlowdown = 0x8;
    constexpr quint64 softwareThermal = 0x20;
    constexpr quint64 hardwareThermal = 0x40;
    constexpr quint64 powerBrake = 0x80;
    QList<Throttle> throttles;
    // Laptops report a power cap while they rest.
    if (reasons & idle)
        return throttles;
    if (reasons & (powerCap | powerBrake))
        throttles << Throttle::Power;
    if (reasons & (softwareThermal | hardwareThermal))
        throttles << Throttle::Thermal;
    if ((reasons & hardwareSlowdown) && !(reasons & (hardwareThermal | powerBrake)))
        throttles << Throttle::Other;
    return throttles;
}

} // namespace clgauge
