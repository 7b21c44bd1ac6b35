#include "core/runner/sensors/nvmlclients.h"

#include "core/platform/hostload.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QThread>

#include <numeric>
#include <span>

namespace clgauge {
namespace {

constexpr unsigned mostNvmlEntries = 256;

// What is booked to others within two seconds is more than chance from this share on.
constexpr double surelyBookedShare = 0.35;

} // namespace

NvmlClients::NvmlClients(nvml::Handle card)
    : m_card(card)
    , m_began(QDateTime::currentMSecsSinceEpoch())
    , m_earlier(bytesByProcess().keys())
    , m_bytesBeforeUs(bytesInUse())
{
}

CardUse NvmlClients::useByOthers()
{
    const bool isAtRest = std::exchange(m_isFirstLook, false);
    QHash<unsigned, qint64> others = bytesByProcess();
    findOwnProcess(others.keys());
    const qint64 ownBytes = m_own ? others.take(*m_own) : 0;
    CardUse use{.bytes = std::max(std::reduce(others.begin(), others.end()),
                                  std::min(m_bytesBeforeUs, bytesInUse() - ownBytes))};
    others.removeIf([](const auto& process) { return platform::drawsTheDesktop(process.key()); });
    if (others.isEmpty())
        return use;

    if (isAtRest && std::ranges::any_of(others.keys(), std::bind_front(&NvmlClients::hasWorkedLately, this)))
        restForAWholePeriod();
    // The first period began before we did.
    for (const double load : loadsSince(m_began).mid(1))
        m_loadAtRest = std::min(m_loadAtRest.value_or(1), load);
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const QHash<unsigned, double> lately = sharesSince(now - 2000);
    const QHash<unsigned, double> longAgo = sharesSince(now - 10'000);
    double booked = 0;
    QHash<unsigned, double> weights;
    for (const unsigned pid : others.keys()) {
        booked += lately.value(pid);
        if (longAgo.contains(pid))
            m_seenWorking << pid;
        if (m_seenWorking.contains(pid))
            weights.insert(pid, lately.value(pid) + longAgo.value(pid) + 0.001);
    }
    const double atRest = weights.isEmpty() ? 0 : m_loadAtRest.value_or(booked);
    use.share = std::min(1.0, booked >= surelyBookedShare ? std::max(booked, atRest) : atRest);
    const double allWeights = std::max(std::reduce(weights.begin(), weights.end()), 0.001);
    for (const auto& [pid, bytes] : others.asKeyValueRange())
        use.programs << Neighbour{platform::processName(pid), use.share * weights.value(pid) / allWeights, bytes};
    return use;
}

// In a container NVML's process ids are the host's. There ours is the first that was not on the card before us.
void NvmlClients::findOwnProcess(const QList<unsigned>& running)
{
    for (const unsigned pid : running) {
        if (pid == QCoreApplication::applicationPid()
            || (!m_own && !m_earlier.contains(pid) && platform::processName(pid).isEmpty()))
            m_own = pid;
    }
}

QHash<unsigned, qint64> NvmlClients::bytesByProcess() const
{
    QHash<unsigned, qint64> bytes;
    for (const char* function :
         {"nvmlDeviceGetComputeRunningProcesses_v3", "nvmlDeviceGetGraphicsRunningProcesses_v3"}) {
        std::array<nvml::Process, mostNvmlEntries> processes{};
        unsigned count = processes.size();
        if (!nvml::call(function, m_card, &count, processes.data()))
            continue;
        for (const nvml::Process& process : std::span(processes).first(count))
            bytes[process.pid] = std::max(bytes.value(process.pid), process.memoryBytes);
    }
    return bytes;
}

QHash<unsigned, double> NvmlClients::sharesSince(qint64 milliseconds) const
{
    std::array<nvml::ProcessUtilization, mostNvmlEntries> samples{};
    unsigned count = samples.size();
    QHash<unsigned, double> shares;
    if (!nvml::call("nvmlDeviceGetProcessUtilization", m_card, samples.data(), &count, milliseconds * 1000))
        return shares;
    for (const nvml::ProcessUtilization& sample : std::span(samples).first(count))
        shares[sample.pid] = std::max(shares.value(sample.pid), sample.multiprocessorPercent / 100.0);
    return shares;
}

bool NvmlClients::hasWorkedLately(unsigned pid) const
{
    return sharesSince(m_began - 10'000).contains(pid);
}

void NvmlClients::restForAWholePeriod() const
{
    const qint64 start = QDateTime::currentMSecsSinceEpoch();
    for (const QDeadlineTimer patience(1000); loadsSince(start).size() < 2 && !patience.hasExpired();)
        QThread::msleep(20);
}

QList<double> NvmlClients::loadsSince(qint64 milliseconds) const
{
    std::array<nvml::UtilizationSample, mostNvmlEntries> samples{};
    unsigned count = samples.size();
    int type = 0;
    if (!nvml::call("nvmlDeviceGetSamples", m_card, nvml::utilizationSamples, milliseconds * 1000, &type, &count,
                    samples.data()))
        return {};
    const std::span found = std::span(samples).first(count);
    std::ranges::sort(found, {}, &nvml::UtilizationSample::microsecondsSinceEpoch);
    QList<double> loads;
    for (const nvml::UtilizationSample& sample : found)
        loads << sample.percent / 100.0;
    return loads;
}

qint64 NvmlClients::bytesInUse() const
{
    nvml::Memory memory{};
    nvml::call("nvmlDeviceGetMemoryInfo", m_card, &memory);
    return static_cast<qint64>(memory.used);
}

} // namespace clgauge
