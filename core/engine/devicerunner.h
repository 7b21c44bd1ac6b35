#pragma once

#include "core/drivers/driverisolation.h"
#include "core/engine/device.h"
#include "core/engine/runnerprocess.h"

namespace clgauge {

// All that came of one request to a runner.
struct Exchange {
    std::variant<Ending, protocol::Measured, protocol::Inspected, protocol::Refused> answer;
    bool wasOpen = false; // If not, the answer is why the device did not open.
    SavedText ownFailure; // Why no runner could be prepared, which is none of the driver's doing.
    std::chrono::milliseconds pause{}; // How long the machine stood still meanwhile.
    QString output;

    // The last that the runner announced.
    std::optional<Attempt> attempt;
    std::optional<Tuning> tuning;
    SavedText unadvertised;
    QString optionalKey;

    const protocol::Measured* measured() const { return std::get_if<protocol::Measured>(&answer); }
};

// A runner that has one device open under the driver that was listed. It is started when needed. Its calls block.
class DeviceRunner
{
public:
    using ProgressListener = std::function<void(const protocol::Progress&)>;

    // Without these, the card's sensors are left alone.
    struct SensorListeners {
        std::function<void(const Board&)> onBoard;
        std::function<void(const SensorSample&)> onSample;
    };

    DeviceRunner(Device device, std::chrono::milliseconds timeout, std::stop_token stop,
                 std::optional<SensorListeners> sensors = {});

    // A runner that has ended, or whose driver's state is suspect, is dismissed.
    Exchange ask(const protocol::Request& request, const ProgressListener& onProgress = {});

    // The next request gets a fresh one.
    void dismiss();

    bool isStarted() const { return m_process.has_value(); }
    const Device& device() const { return m_device; }
    std::chrono::milliseconds timeout() const { return m_timeout; }
    const std::stop_token& stop() const { return m_stop; }

private:
    bool open(Exchange& exchange);
    // True if the answer is that the device has opened.
    bool await(Exchange& exchange, const ProgressListener& onProgress);

    Device m_device;
    std::chrono::milliseconds m_timeout;
    std::stop_token m_stop;
    std::optional<SensorListeners> m_sensors;
    std::optional<DriverIsolation> m_isolation;
    std::optional<RunnerProcess> m_process;
};

} // namespace clgauge
