#include "core/runner/server.h"

#include "core/drivers/driverbuild.h"
#include "core/model/notes/phrase.h"
#include "core/runner/channel.h"
#include "core/runner/opencl/capabilities/devicelist.h"
#include "core/runner/opencl/suite/suite.h"
#include "core/runner/sensors/findsensors.h"
#include "core/runner/sensors/hostwatch.h"
#include "core/runner/sensors/neighbours.h"
#include "core/runner/sensors/sensorloop.h"
#include "core/runner/sensors/watchedprogram.h"
#ifdef CLGAUGE_VULKAN
#include "core/runner/vulkan/capabilities/devicelist.h"
#endif

namespace clgauge {
namespace {

std::unique_ptr<harness::DeviceMeasurer> measurerOf(const FoundDevice& found, harness::ProgressSink sink)
{
    return std::make_unique<opencl::Measurer>(cl::Device(found.handle), std::move(sink));
}

class Server
{
public:
    [[noreturn]] void serve()
    {
        while (true) {
            if (const auto request = m_channel.receive())
                std::visit([this](const auto& message) { answer(message); }, *request);
            else
                m_channel.send(protocol::Refused{SavedText("The runner did not understand the request.")});
        }
    }

private:
    void answer(const protocol::ListDevices& request)
    {
#ifdef CLGAUGE_VULKAN
        if (request.api == Api::Vulkan)
            return m_channel.send(vulkan::listDevices(request.library));
#endif
        m_channel.send(listDevices(request.library));
    }

    void answer(const protocol::OpenDevice& request)
    {
        if (m_measurer)
            return refuse(SavedText("A device is open already."));
#ifdef CLGAUGE_VULKAN
        if (request.api == Api::Vulkan) {
            // NVIDIA counts a process among the card's users as soon as it has an instance.
            auto card = request.sensors && request.listed ? findSensors(*request.listed) : nullptr;
            return open(request, vulkan::findDevices(), std::move(card));
        }
#endif
        open(request, findDevices());
    }

    void open(const protocol::OpenDevice& request, const auto& found, std::unique_ptr<CardSensors> card = {})
    {
        if (!request.buildId.isEmpty() && buildIdOf(platform::SharedLibrary(request.library)) != request.buildId)
            return refuse(Phrase::DriverReplaced);
        if (request.index < 0 || request.index >= found.devices.size()
            || found.devices[request.index].device.name != request.name) {
            return refuse(SavedText::sentences({{Phrase::NoLongerListed, request.name}, SavedText(found.problem)}));
        }
        const auto& chosen = found.devices[request.index];
        if (!request.driverVersion.isEmpty() && chosen.driverVersion != request.driverVersion)
            return refuse(Phrase::DriverReplaced);
        // Before we have a context, so that whoever uses the device now is known to be someone else.
        if (request.sensors && !card)
            card = findSensors(chosen.device);
        m_measurer = measurerOf(chosen, [this](const auto& progress) { m_channel.send(progress); });
        m_channel.send(protocol::Opened{card ? std::optional(card->board()) : std::nullopt});
        if (card)
            watch(std::move(card));
    }

    void answer(const protocol::Watch& request)
    {
        if (auto card = findSensors(request.card))
            return watch(std::move(card));
        refuse(SavedText("The card has no sensors."));
    }

    void watch(std::unique_ptr<CardSensors> card)
    {
        m_sensors.emplace(std::move(card), [this](const SensorSample& sample) { m_channel.send(sample); });
    }

    void answer(protocol::Measure request)
    {
        if (!m_measurer)
            return refuse(SavedText("No device is open."));
        const bool readsCard = request.stress && m_sensors;
        if (readsCard && request.stress->beginsPhase)
            request.stress->freeBytes = m_sensors->freeBytes();
        m_host.beginReading();
        protocol::Measured measured = m_measurer->measure(request);
        if (readsCard && (request.stress->beginsPhase || measured.reading.status != Status::Ok)) {
            measured.stressed = measured.stressed.value_or(protocol::Stressed{});
            measured.stressed->counters = m_sensors->counters();
        }
        Conditions conditions = measured.reading.conditions.value_or(Conditions{});
        if (m_sensors)
            m_sensors->describe(conditions);
        m_host.describe(conditions);
        measured.reading.conditions = conditions;
        m_channel.send(measured);
    }

    void answer(const protocol::Compile& request)
    {
        if (!m_measurer)
            return refuse(SavedText("No device is open."));
        m_measurer->compile(request);
        m_channel.send(protocol::Measured{});
    }

    void answer(const protocol::LookAround& request)
    {
        const std::unique_ptr<CardSensors> card = request.card ? findSensors(*request.card) : nullptr;
        m_channel.send(protocol::Neighbours{findNeighbours(card.get())});
    }

    void answer(const protocol::StartProgram& request)
    {
        m_channel.send(runWatched(request, [this](const SensorSample& sample) { m_channel.send(sample); }));
    }

    void answer(const protocol::Inspect& request)
    {
        if (!m_measurer)
            return refuse(SavedText("No device is open."));
        m_channel.send(m_measurer->inspect(request));
    }

    void refuse(const SavedText& reason)
    {
        m_channel.send(protocol::Refused{reason});
    }

    Channel m_channel;
    std::unique_ptr<harness::DeviceMeasurer> m_measurer;
    std::optional<SensorLoop> m_sensors;
    HostWatch m_host;
};

} // namespace

void serveRequests()
{
    platform::prepareToHostDrivers();
    Server().serve();
}

} // namespace clgauge
