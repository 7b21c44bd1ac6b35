#pragma once

#include "core/model/error.h"
#include "core/protocol/messages.h"

#include <QProcess>

namespace clgauge::test {

// The real clgauge-runner, spoken to as the engine does.
class RunnerProcess : public QProcess
{
public:
    explicit RunnerProcess(const QProcessEnvironment& environment);
    ~RunnerProcess() override;
    Q_DISABLE_COPY_MOVE(RunnerProcess)

    void send(const protocol::Request& request);
    // Passes over Progress and sensors. Throws an Error if the runner ends, or writes anything but a message.
    protocol::Reply receive();

    template<typename Reply>
    Reply ask(const protocol::Request& request)
    {
        send(request);
        const protocol::Reply reply = receive();
        if (!std::holds_alternative<Reply>(reply))
            throw Error("unexpected reply: " + QString::fromUtf8(protocol::encode(reply)));
        return std::get<Reply>(reply);
    }

    void openFirstDevice();
};

} // namespace clgauge::test
