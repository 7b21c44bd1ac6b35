#include "tests/core/runner/runnerprocess.h"

namespace clgauge::test {

RunnerProcess::RunnerProcess(const QProcessEnvironment& environment)
{
    setProcessEnvironment(environment);
    start(CLGAUGE_BIN_DIR "/clgauge-runner", {});
    waitForStarted();
}

RunnerProcess::~RunnerProcess()
{
    kill();
    waitForFinished();
}

void RunnerProcess::send(const protocol::Request& request)
{
    write(protocol::encode(request));
    waitForBytesWritten();
}

protocol::Reply RunnerProcess::receive()
{
    constexpr int patienceMs = 300'000;
    while (canReadLine() || waitForReadyRead(patienceMs)) {
        if (!canReadLine())
            continue;
        const QByteArray line = readLine();
        const auto reply = protocol::decodeReply(line);
        if (!reply)
            throw Error("not a message: " + QString::fromUtf8(line.left(200)));
        if (!std::holds_alternative<protocol::Progress>(*reply) && !std::holds_alternative<SensorSample>(*reply))
            return *reply;
    }
    throw Error("no reply: " + QString::fromUtf8(readAllStandardError().right(2000)));
}

void RunnerProcess::openFirstDevice()
{
    ask<protocol::Opened>(
        protocol::OpenDevice{0, ask<protocol::Devices>(protocol::ListDevices{}).devices.value(0).device.name});
}

} // namespace clgauge::test
