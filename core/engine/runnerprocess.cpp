#include "core/engine/runnerprocess.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

#include <csignal>
#include <cstring>
#include <sys/prctl.h>
#include <unistd.h>

namespace clgauge {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype keptOutputBytes = protocol::maxLogCharacters / 2;
constexpr int killPatienceMs = 400;

// Beside the program, wherever the two have been moved.
QString runnerPath()
{
    return QCoreApplication::applicationDirPath() + "/clgauge-runner";
}

} // namespace

QString Ending::signalName() const
{
    const char* abbreviation = sigabbrev_np(code);
    return abbreviation ? QStringLiteral("SIG") + abbreviation : QString::number(code);
}

RunnerProcess::RunnerProcess(const QProcessEnvironment& environment, std::stop_token stop)
    : m_stop(std::move(stop))
{
    m_process->setProcessEnvironment(environment);
    m_process->setChildProcessModifier([] {
        // A group of its own keeps the terminal's Ctrl-C away, and lets us kill the driver's helpers along with it.
        setpgid(0, 0);
        // The runner also exits when its input closes, but a stopped process would not notice that.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardOutput, [this] { readReplies(); });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError, [this] { readOutput(); });
    m_process->start(runnerPath(), {});
}

RunnerProcess::~RunnerProcess()
{
    m_process->disconnect();
    if (const auto pid = static_cast<pid_t>(m_process->processId()); pid > 0)
        kill(-pid, SIGKILL);
    m_process->kill();
    if (m_process->state() == QProcess::NotRunning || m_process->waitForFinished(killPatienceMs))
        return;
    // It is stuck in a kernel driver, or still releasing memory, and ~QProcess would wait for it. The main thread
    // collects it if it ever ends.
    QProcess* stuck = m_process.release();
    QObject::connect(stuck, &QProcess::finished, stuck, &QObject::deleteLater);
    stuck->moveToThread(QCoreApplication::instance()->thread());
}

void RunnerProcess::send(const protocol::Request& request)
{
    if (m_process->state() != QProcess::NotRunning)
        m_process->write(protocol::encode(request));
}

std::variant<protocol::Reply, Ending> RunnerProcess::next(QDeadlineTimer deadline)
{
    // QProcess's own waiting functions overstay their time for as long as a driver floods standard error.
    QEventLoop loop;
    QTimer wakeUp;
    wakeUp.start(100ms);
    const std::stop_callback wakeOnStop(m_stop, [&loop] { loop.wakeUp(); });
    while (m_replies.isEmpty()) {
        if (m_stop.stop_requested())
            return Ending{Ending::Cause::Stopped};
        if (m_process->state() == QProcess::NotRunning)
            return ending();
        const bool wasLate = deadline.hasExpired();
        // One more look when late, in case it was this process that was suspended.
        loop.processEvents(wasLate ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        if (wasLate && m_replies.isEmpty())
            return Ending{Ending::Cause::TimedOut};
    }
    return m_replies.takeFirst();
}

Ending RunnerProcess::ending() const
{
    if (m_process->error() == QProcess::FailedToStart)
        return {Ending::Cause::FailedToStart};
    const bool signalled = m_process->exitStatus() == QProcess::CrashExit;
    return {signalled ? Ending::Cause::Signalled : Ending::Cause::Exited, m_process->exitCode()};
}

void RunnerProcess::readReplies()
{
    while (m_process->canReadLine()) {
        if (auto reply = protocol::decodeReply(m_process->readLine()))
            m_replies << std::move(*reply);
    }
    if (m_process->bytesAvailable() > protocol::maxLineBytes)
        m_process->skip(m_process->bytesAvailable());
}

void RunnerProcess::readOutput()
{
    const QByteArray output = m_process->readAllStandardError();
    const qsizetype room = keptOutputBytes - m_outputStart.size();
    m_outputStart += output.left(room);
    // One byte more than is kept, so that capLog() marks the gap.
    m_outputEnd = (m_outputEnd + output.mid(room)).right(keptOutputBytes + 1);
}

QString RunnerProcess::takeOutput()
{
    if (m_process->error() == QProcess::FailedToStart)
        return runnerPath() + ": " + m_process->errorString();
    const QString output = QString::fromUtf8(std::exchange(m_outputStart, {}) + std::exchange(m_outputEnd, {}));
    return protocol::capLog(output).trimmed();
}

} // namespace clgauge
