#include "core/platform/childprocess.h"

#include "core/platform/process.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTimer>

namespace clgauge {
namespace {

constexpr std::chrono::milliseconds lookInterval(100);

} // namespace

QString Ending::signalName() const
{
    return platform::crashName(code);
}

ChildProcess::ChildProcess(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                           std::stop_token stop, const Listener& onOutput, const Listener& onErrors)
    : m_stop(std::move(stop))
{
    m_process->setProcessEnvironment(environment);
    m_process->setProcessChannelMode(onErrors ? QProcess::SeparateChannels : QProcess::MergedChannels);
    platform::tieToThisThread(*m_process);
    QObject::connect(m_process.get(), &QProcess::readyReadStandardOutput,
                     [this, onOutput] { onOutput(m_process->readAllStandardOutput()); });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError,
                     [this, onErrors] { onErrors(m_process->readAllStandardError()); });
    // Qt 6.4 leaks a pipe for each program that it fails to start.
    if (QStandardPaths::findExecutable(program).isEmpty())
        m_startError = qt_error_string(QFileInfo::exists(program) ? EACCES : ENOENT);
    else
        m_process->start(program, arguments);
}

ChildProcess::~ChildProcess()
{
    constexpr int patienceMs = 400;
    m_process->disconnect();
    platform::killWithDescendants(*m_process);
    if (m_process->state() == QProcess::NotRunning || m_process->waitForFinished(patienceMs))
        return;
    // It is stuck in a kernel driver, or still releasing memory, and ~QProcess would wait for it. The main thread
    // collects it if it ever ends.
    QProcess* stuck = m_process.release();
    QObject::connect(stuck, &QProcess::finished, stuck, &QObject::deleteLater);
    stuck->moveToThread(QCoreApplication::instance()->thread());
}

void ChildProcess::write(const QByteArray& input)
{
    pauseSinceLastLook();
    m_pause = {};
    if (m_process->state() != QProcess::NotRunning)
        m_process->write(input);
}

std::optional<Ending> ChildProcess::wait(QDeadlineTimer deadline, const std::function<bool()>& isSatisfied)
{
    // QProcess's own waiting functions overstay their time for as long as a driver floods standard error.
    QEventLoop loop;
    QTimer wakeUp;
    wakeUp.start(lookInterval);
    const std::stop_callback wakeOnStop(m_stop, [&loop] { loop.wakeUp(); });
    while (!isSatisfied()) {
        if (m_stop.stop_requested())
            return Ending{Ending::Cause::Stopped};
        if (!startError().isEmpty())
            return Ending{Ending::Cause::FailedToStart};
        if (m_process->state() == QProcess::NotRunning) {
            const bool signalled = m_process->exitStatus() == QProcess::CrashExit;
            return Ending{signalled ? Ending::Cause::Signalled : Ending::Cause::Exited, m_process->exitCode()};
        }
        loop.processEvents(QEventLoop::WaitForMoreEvents);
        const bool isLate = deadline.hasExpired();
        const std::chrono::milliseconds pause = pauseSinceLastLook();
        deadline += pause;
        m_pause += pause;
        if (isLate && pause.count() == 0 && !isSatisfied())
            return Ending{Ending::Cause::TimedOut};
    }
    return std::nullopt;
}

Ending ChildProcess::waitForEnd(QDeadlineTimer deadline)
{
    m_process->closeWriteChannel();
    return wait(deadline, [] { return false; }).value();
}

std::chrono::milliseconds ChildProcess::pauseSinceLastLook()
{
    const auto now = std::chrono::system_clock::now();
    const auto gap = std::chrono::floor<std::chrono::milliseconds>(now - std::exchange(m_lastLook, now));
    return gap > 3 * lookInterval ? gap : std::chrono::milliseconds();
}

QString ChildProcess::startError() const
{
    return m_process->error() == QProcess::FailedToStart ? m_process->errorString() : m_startError;
}

} // namespace clgauge
