#include "core/runner/sensors/nvmlsensors.h"

#include <QDateTime>
#include <QLibrary>
#include <QSet>

namespace clgauge {
namespace {

// NVML's header comes only with the CUDA toolkit, so the little that is needed of it is declared here.
namespace nvml {

using Handle = void*;
constexpr int multiprocessorClock = 1;
constexpr int memoryClock = 2;
constexpr int dieTemperature = 0;

struct Process {
    unsigned pid;
    quint64 memoryBytes;
    unsigned gpuInstance;
    unsigned computeInstance;
};

struct ProcessUtilization {
    unsigned pid;
    quint64 microsecondsSinceEpoch;
    unsigned multiprocessorPercent;
    std::array<unsigned, 3> memoryAndVideoPercent;
};

// False also if this version of the library lacks the function.
template<typename... Arguments>
bool call(const char* name, Arguments... arguments)
{
    static QLibrary library(QStringLiteral("nvidia-ml"), 1);
    const auto function = reinterpret_cast<int (*)(Arguments...)>(library.resolve(name));
    return function && function(arguments...) == 0;
}

} // namespace nvml

class NvmlSensors : public CardSensors
{
public:
    explicit NvmlSensors(nvml::Handle handle)
        : m_handle(handle)
        , m_earlierProcesses(runningProcesses())
    {
    }

    Board board() const override
    {
        Board board;
        std::array<char, 96> version{};
        if (nvml::call("nvmlSystemGetDriverVersion", version.data(), unsigned{version.size()}))
            board.kernelDriver = QStringLiteral("nvidia ") + QLatin1String(version.data());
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
        return board;
    }

    SensorSample sample(double seconds) override
    {
        SensorSample sample;
        sample.clockMhz = number("nvmlDeviceGetClockInfo", nvml::multiprocessorClock);
        sample.celsius = number("nvmlDeviceGetTemperature", nvml::dieTemperature);
        if (const auto milliwatts = number("nvmlDeviceGetPowerUsage"))
            sample.watts = *milliwatts / 1e3;
        if (quint64 reasons = 0; nvml::call("nvmlDeviceGetCurrentClocksThrottleReasons", m_handle, &reasons))
            sample.throttles = throttlesOfNvml(reasons);
        sample.link = {static_cast<int>(number("nvmlDeviceGetCurrPcieLinkGeneration").value_or(0)),
                       static_cast<int>(number("nvmlDeviceGetCurrPcieLinkWidth").value_or(0))};
        if (seconds >= m_nextLoadCheck) {
            m_nextLoadCheck = seconds + 1;
            m_otherLoad = hasOtherLoad();
        }
        sample.otherLoad = m_otherLoad;
        return sample;
    }

private:
    static constexpr unsigned maxProcesses = 256;

    template<typename... Arguments>
    std::optional<double> number(const char* function, Arguments... arguments) const
    {
        unsigned value = 0;
        return nvml::call(function, m_handle, arguments..., &value) ? std::optional<double>(value) : std::nullopt;
    }

    QSet<unsigned> runningProcesses() const
    {
        QSet<unsigned> pids;
        for (const char* function :
             {"nvmlDeviceGetComputeRunningProcesses_v3", "nvmlDeviceGetGraphicsRunningProcesses_v3"}) {
            std::array<nvml::Process, maxProcesses> processes{};
            unsigned count = processes.size();
            if (!nvml::call(function, m_handle, &count, processes.data()))
                continue;
            for (unsigned i = 0; i < count; ++i)
                pids.insert(processes.at(i).pid);
        }
        return pids;
    }

    QSet<unsigned> busyProcesses() const
    {
        const quint64 aSecondAgo = (QDateTime::currentMSecsSinceEpoch() - 1000) * 1000;
        std::array<nvml::ProcessUtilization, maxProcesses> samples{};
        unsigned count = samples.size();
        QSet<unsigned> pids;
        if (!nvml::call("nvmlDeviceGetProcessUtilization", m_handle, samples.data(), &count, aSecondAgo))
            return pids;
        for (unsigned i = 0; i < count; ++i) {
            if (samples.at(i).multiprocessorPercent >= 100 * otherLoadShare
                && !platform::drawsTheDesktop(samples.at(i).pid))
                pids.insert(samples.at(i).pid);
        }
        return pids;
    }

    // In a container NVML's process ids are the host's, so ours is unknown. But a process that was there before us is
    // not us, nor is the second of two.
    bool hasOtherLoad() const
    {
        const auto showsAnother = [this](const QSet<unsigned>& busy) {
            return busy.size() > 1 || busy.intersects(m_earlierProcesses);
        };
        const QSet<unsigned> busy = busyProcesses();
        // The last pass's runner is gone, but may still be in the samples.
        return showsAnother(busy) && showsAnother(busy & runningProcesses());
    }

    nvml::Handle m_handle;
    QSet<unsigned> m_earlierProcesses;
    double m_nextLoadCheck = 0;
    bool m_otherLoad = false;
};

} // namespace

std::unique_ptr<CardSensors> openNvmlSensors(const Device& device)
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
