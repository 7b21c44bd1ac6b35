#include "core/engine/runnerprocess.h"

#include "core/drivers/driverisolation.h"

namespace clgauge {
namespace {

constexpr qsizetype keptOutputBytes = protocol::maxLogCharacters / 2;

} // namespace

RunnerProcess::RunnerProcess(const QProcessEnvironment& environment, std::stop_token stop)
    : m_child(runnerPath(), {}, environment, std::move(stop), std::bind_front(&RunnerProcess::addReplies, this),
              std::bind_front(&RunnerProcess::addOutput, this))
{
}

void RunnerProcess::send(const protocol::Request& request)
{
    m_child.write(protocol::encode(request));
}

std::variant<protocol::Reply, Ending> RunnerProcess::next(QDeadlineTimer deadline)
{
    if (const auto ending = m_child.wait(deadline, [this] { return !m_replies.isEmpty(); }))
        return *ending;
    return m_replies.takeFirst();
}

void RunnerProcess::addReplies(const QByteArray& bytes)
{
    QByteArrayList lines = bytes.split('\n');
    const QByteArray rest = lines.takeLast();
    for (const QByteArray& line : std::as_const(lines)) {
        if (auto reply = protocol::decodeReply(std::exchange(m_unfinishedLine, {}) + line + '\n'))
            m_replies << std::move(*reply);
    }
    m_unfinishedLine += rest;
    if (m_unfinishedLine.size() > protocol::maxLineBytes)
        m_unfinishedLine.clear();
}

void RunnerProcess::addOutput(const QByteArray& bytes)
{
    const qsizetype room = keptOutputBytes - m_outputStart.size();
    m_outputStart += bytes.left(room);
    // One byte more than is kept, so that capLog() marks the gap.
    m_outputEnd = (m_outputEnd + bytes.mid(room)).right(keptOutputBytes + 1);
}

QString RunnerProcess::takeOutput()
{
    if (const QString error = m_child.startError(); !error.isEmpty())
        return runnerPath() + ": " + error;
    const QString output = QString::fromUtf8(std::exchange(m_outputStart, {}) + std::exchange(m_outputEnd, {}));
    return protocol::capLog(output).trimmed();
}

} // namespace clgauge
