#pragma once

#include "core/platform/childprocess.h"
#include "core/protocol/messages.h"

namespace clgauge {

// Neither a time nor a failure says anything of the driver if the machine slept in between.
inline bool callsForRepeat(std::chrono::milliseconds pause, int repeatsSoFar)
{
    constexpr int mostRepeats = 3;
    return pause >= std::chrono::seconds(1) && repeatsSoFar < mostRepeats;
}

// One clgauge-runner, driven from a worker thread by calls that block. Destroying it kills the runner.
class RunnerProcess
{
public:
    RunnerProcess(const QProcessEnvironment& environment, std::stop_token stop);

    void send(const protocol::Request& request);
    std::variant<protocol::Reply, Ending> next(QDeadlineTimer deadline);
    std::chrono::milliseconds takePause() { return m_child.takePause(); }

    // What the driver has printed since the last call: the start and the end, if it was much.
    QString takeOutput();

private:
    void addReplies(const QByteArray& bytes);
    void addOutput(const QByteArray& bytes);

    QByteArray m_unfinishedLine;
    QList<protocol::Reply> m_replies;
    QByteArray m_outputStart;
    QByteArray m_outputEnd;
    ChildProcess m_child;
};

} // namespace clgauge
