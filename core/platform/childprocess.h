#pragma once

#include <QDeadlineTimer>
#include <QProcess>

#include <array>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace clgauge {

// Why a child will say no more.
struct Ending {
    enum class Cause { FailedToStart, Exited, Signalled, TimedOut, Stopped };

    Cause cause = Cause::Exited;
    int code = 0; // The exit status or the signal.

    // "SIGABRT"
    QString signalName() const;
};

constexpr auto enumNames(Ending::Cause)
{
    return std::array{"failed-to-start", "exited", "signalled", "timed-out", "stopped"};
}

// A program that may crash, hang or flood, driven from a worker thread by calls that block. Destroying this kills the
// program with all that it has started, and never waits long for that.
class ChildProcess
{
public:
    using Listener = std::function<void(const QByteArray&)>;

    // The listeners are called from wait(). Without `onErrors`, standard error is part of the output.
    ChildProcess(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                 std::stop_token stop, const Listener& onOutput, const Listener& onErrors = {});
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    void write(const QByteArray& input);
    // Empty as soon as `isSatisfied` says so.
    std::optional<Ending> wait(QDeadlineTimer deadline, const std::function<bool()>& isSatisfied);
    // Closes its input first.
    Ending waitForEnd(QDeadlineTimer deadline);

    // How long this process has stood still since the last write() or call: stopped, suspended or starved. A wait's
    // deadline does not count that time.
    std::chrono::milliseconds takePause() { return std::exchange(m_pause, {}); }

    // Empty if it has started.
    QString startError() const;

private:
    std::chrono::milliseconds pauseSinceLastLook();

    std::unique_ptr<QProcess> m_process = std::make_unique<QProcess>();
    std::stop_token m_stop;
    QString m_startError;
    // The wall clock, since the steady one stands still while the machine is suspended.
    std::chrono::system_clock::time_point m_lastLook = std::chrono::system_clock::now();
    std::chrono::milliseconds m_pause{};
};

} // namespace clgauge
