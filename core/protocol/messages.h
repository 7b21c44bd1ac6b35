#pragma once

#include "core/model/api.h"
#include "core/model/neighbour.h"
#include "core/model/run.h"
#include "core/protocol/checking.h"
#include "core/protocol/inspection.h"
#include "core/protocol/programs.h"
#include "core/protocol/stress.h"

#include <variant>

// The engine writes one request at a time to a runner's standard input, and the runner answers on its original
// standard output, one JSON object a line. The runner exits at once when its standard input closes.
namespace clgauge::protocol {

inline constexpr qsizetype maxLineBytes = 4 << 20;
inline constexpr qsizetype maxLogCharacters = 16'000;

// Answered by Devices, for all that the loader finds.
struct ListDevices {
    // As in the .icd file. It is resolved for its path and build id, or to explain why it yields no platform.
    // Empty when several drivers are loaded together, to see whether they clash.
    QString library;
    Api api = Api::OpenCl;
};

// Answered by Opened or Refused. From then on SensorSamples may come at any time.
struct OpenDevice {
    int index = 0; // In Devices::devices.
    QString name; // To notice a list that has changed since.
    bool sensors = true;
    Api api = Api::OpenCl;
    std::optional<DeviceDescription> listed; // With it, the sensors can be found before the driver is loaded.
    // Another driver than the one that was listed is refused. Both are as in Devices; `library` is as in ListDevices.
    QString library;
    QString buildId;
    QString driverVersion;
};

// Answered by Neighbours. It loads no driver.
struct LookAround {
    std::optional<DeviceDescription> card; // Absent if only the host is to be looked at.
};

// Answered by SensorSamples without end, or by Refused. It loads no driver.
struct Watch {
    DeviceDescription card;
};

// Answered by any number of Progress, then Measured.
struct Measure {
    QString id;
    std::optional<Tuning> tuning; // Absent in the first pass.
    std::optional<int> revision; // An older one to measure by: what was added since is left out.
    QStringList avoidedKeys; // Of optional work that has ended a runner.
    // For a conformance test that goes on in a fresh runner.
    QStringList settled;
    QList<Loss> losses;
    std::optional<Share> share;
    std::optional<Stress> stress;
};

// Has the driver compile these tests' kernels, so that they are at hand or in its cache. Answered by any number of
// Progress, then by a Measured that says nothing.
struct Compile {
    QList<Measure> tests;
};

using Request = std::variant<ListDevices, OpenDevice, Measure, Inspect, LookAround, Watch, StartProgram, Compile>;

struct ListedDevice {
    DeviceDescription device;
    QString driverVersion;
    Capabilities capabilities;
    Board board;
};

struct Devices {
    QStringList platforms; // Also those without a device.
    QList<ListedDevice> devices;
    QString libraryPath;
    QString buildId;
    QString problem; // The dynamic linker's message or the failed call, if that is why devices are missing.
    QString impostor; // The library that answered in the place of the one asked for. Its devices are left out.
};

struct Neighbours {
    QList<Neighbour> programs;
};

struct Opened {
    std::optional<Board> board; // As it is now. A limit may have been moved since the listing.
};

struct Refused {
    SavedText reason;
};

// A sign of life, sent only when the driver has really finished something, or is about to be asked something new.
struct Progress {
    // What comes next, so that a crash or hang can be reported. An empty source means the same source as last time.
    std::optional<Attempt> attempt;
    // A feature that the test is about to try, though the driver does not advertise it.
    SavedText unadvertised;
    // The shape and size that a benchmark is about to be prepared at.
    std::optional<Tuning> tuning;
    // A conformance test names the functions that an attempt is about, and reports each outcome as it comes.
    QStringList suspects;
    std::optional<FunctionOutcome> outcome;
    bool isAllSettled = false;
    // Names work that begins now and that the driver does not owe us; is empty when that has ended.
    std::optional<QString> optionalKey;
};

struct Measured {
    QString id;
    Reading reading; // The engine fills in pass, seconds and attempt.
    std::optional<Tuning> tuning;
    QString library;
    bool needsFreshRunner = false; // The driver's state is suspect.
    std::optional<Stressed> stressed; // Its reading then has no samples.
};

// The engine fills in a SensorSample's seconds.
using Reply = std::variant<Devices, Opened, Refused, Progress, Measured, Inspected, SensorSample, Neighbours, Ran>;

// One line, with its newline.
QByteArray encode(const Request& request);
QByteArray encode(const Reply& reply);

// Empty for anything but a whole, well-formed message.
std::optional<Request> decodeRequest(const QByteArray& line);
std::optional<Reply> decodeReply(const QByteArray& line);

// The start and end of a long log, where the cause usually is.
QString capLog(const QString& log);

} // namespace clgauge::protocol
