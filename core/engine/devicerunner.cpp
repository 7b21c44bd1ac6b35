#include "core/engine/devicerunner.h"

#include "core/model/error.h"

namespace clgauge {
namespace {

void noteProgress(Exchange& exchange, const protocol::Progress& progress, QString& lastSource)
{
    exchange.optionalKey = progress.optionalKey.value_or(exchange.optionalKey);
    if (!progress.unadvertised.isEmpty())
        exchange.unadvertised = progress.unadvertised;
    if (progress.tuning)
        exchange.tuning = progress.tuning;
    if (!progress.attempt)
        return;
    Attempt& attempt = exchange.attempt.emplace(*progress.attempt);
    if (!attempt.source.isEmpty())
        lastSource = attempt.source;
    else if (!attempt.program.isEmpty())
        attempt.source = lastSource;
}

} // namespace

DeviceRunner::DeviceRunner(Device device, std::chrono::milliseconds timeout, std::stop_token stop,
                           std::optional<SensorListeners> sensors)
    : m_device(std::move(device))
    , m_timeout(timeout)
    , m_stop(std::move(stop))
    , m_sensors(std::move(sensors))
{
}

Exchange DeviceRunner::ask(const protocol::Request& request, const ProgressListener& onProgress)
{
    Exchange exchange;
    exchange.wasOpen = m_process || open(exchange);
    if (m_process && exchange.wasOpen) {
        m_process->send(request);
        await(exchange, onProgress);
    }
    if (m_process)
        exchange.output = m_process->takeOutput();
    const protocol::Measured* measured = exchange.measured();
    if (measured ? measured->needsFreshRunner : !std::holds_alternative<protocol::Inspected>(exchange.answer))
        dismiss();
    return exchange;
}

void DeviceRunner::dismiss()
{
    m_process.reset();
    m_isolation.reset();
}

bool DeviceRunner::open(Exchange& exchange)
{
    try {
        m_isolation.emplace(QList<DriverSource>{m_device.source});
    } catch (const Error& error) {
        exchange.ownFailure = SavedText(error.message());
        return false;
    }
    m_process.emplace(m_isolation->environment(), m_stop);
    m_process->send(protocol::OpenDevice{.index = m_device.indexInDriver,
                                         .name = m_device.description.name,
                                         .sensors = m_sensors.has_value(),
                                         .api = m_device.source.api,
                                         .listed = m_device.description,
                                         .library = m_device.source.library,
                                         .buildId = m_device.driver.buildId,
                                         .driverVersion = m_device.driver.version});
    return await(exchange, {});
}

bool DeviceRunner::await(Exchange& exchange, const ProgressListener& onProgress)
{
    QString lastSource;
    for (QDeadlineTimer deadline(m_timeout); m_process;) {
        const auto event = m_process->next(deadline);
        const std::chrono::milliseconds pause = m_process->takePause();
        deadline += pause;
        exchange.pause += pause;
        const auto* reply = std::get_if<protocol::Reply>(&event);
        if (!reply) {
            exchange.answer = std::get<Ending>(event);
        } else if (const auto* measured = std::get_if<protocol::Measured>(reply)) {
            exchange.answer = *measured;
        } else if (const auto* inspected = std::get_if<protocol::Inspected>(reply)) {
            exchange.answer = *inspected;
        } else if (const auto* refused = std::get_if<protocol::Refused>(reply)) {
            exchange.answer = *refused;
        } else if (const auto* opened = std::get_if<protocol::Opened>(reply)) {
            if (m_sensors && opened->board)
                m_sensors->onBoard(*opened->board);
            return true;
        } else {
            // Sensors keep answering while a driver hangs, so they are no sign of progress.
            if (const auto* sample = std::get_if<SensorSample>(reply); sample && m_sensors) {
                m_sensors->onSample(*sample);
            } else if (const auto* progress = std::get_if<protocol::Progress>(reply)) {
                deadline.setRemainingTime(m_timeout);
                noteProgress(exchange, *progress, lastSource);
                if (onProgress)
                    onProgress(*progress);
            }
            continue;
        }
        break;
    }
    return false;
}

} // namespace clgauge
