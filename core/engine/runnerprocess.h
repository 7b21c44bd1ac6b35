#pragma once

#include "core/protocol/messages.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <memory>
#include <stop_token>

namespace clgauge {

// Why a runner will say no more.
struct Ending {
    enum class Cause { FailedToStart, Exited, Signalled, TimedOut, Stopped };

    Cause cause = Cause::Exited;
    int code = 0; // The exit status or the signal.

    // "SIGABRT"
    QString signalName() const;
};

// One clgauge-runner, driven from a worker thread by calls that block. Destroying it kills the runner, and never waits
// long for that.
class RunnerProcess
{
public:
    RunnerProcess(const QProcessEnvironment& environment, std::stop_token stop);
    ~RunnerProcess();
    Q_DISABLE_COPY_MOVE(RunnerProcess)

    void send(const protocol::Request& request);
    std::variant<protocol::Reply, Ending> next(QDeadlineTimer deadline);

    // What the driver has printed since the last call: the start and the end, if it was much.
    QString takeOutput();

private:
    void readReplies();
    void readOutput();
    Ending ending() const;

    std::unique_ptr<QProcess> m_process = std::make_unique<QProcess>();
    std::stop_token m_stop;
    QList<protocol::Reply> m_replies;
    QByteArray m_outputStart;
    QByteArray m_outputEnd;
};

} // namespace clgauge
