#include "core/platform/process.h"

#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace clgauge::platform {

void tieToThisThread(QProcess& child)
{
    child.setChildProcessModifier([] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

void killWithDescendants(QProcess& child)
{
    if (const auto pid = static_cast<pid_t>(child.processId()); pid > 0)
        kill(-pid, SIGKILL);
    child.kill();
}

QString crashName(int exitCode)
{
    // sigabbrev_np() would need glibc 2.32.
    static const QMap<int, const char*> names{
        {SIGHUP, "SIGHUP"},   {SIGINT, "SIGINT"},   {SIGQUIT, "SIGQUIT"}, {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"},
        {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGKILL, "SIGKILL"}, {SIGUSR1, "SIGUSR1"},
        {SIGSEGV, "SIGSEGV"}, {SIGUSR2, "SIGUSR2"}, {SIGPIPE, "SIGPIPE"}, {SIGALRM, "SIGALRM"}, {SIGTERM, "SIGTERM"},
        {SIGXCPU, "SIGXCPU"}, {SIGXFSZ, "SIGXFSZ"}, {SIGSYS, "SIGSYS"}};
    return names.contains(exitCode) ? QString::fromLatin1(names[exitCode]) : QString::number(exitCode);
}

bool wasKilled(int exitCode)
{
    return exitCode == SIGKILL || exitCode == SIGTERM || exitCode == SIGHUP || exitCode == SIGXCPU;
}

void prepareToHostDrivers()
{
    // Blocked rather than ignored, since drivers install handlers of their own.
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &blocked, nullptr);

    // Linux disregards a limit of 0 where cores are piped to a collector; a limit of 1 stops those too.
    const rlimit noCore{1, 1};
    setrlimit(RLIMIT_CORE, &noCore);
}

PrivateStreams::PrivateStreams()
    : m_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))
    , m_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // A driver's last words must not die in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

QByteArray PrivateStreams::read() const
{
    QByteArray bytes(4096, Qt::Uninitialized);
    return bytes.first(std::max(0L, TEMP_FAILURE_RETRY(::read(m_input, bytes.data(), bytes.size()))));
}

bool PrivateStreams::write(QByteArrayView bytes) const
{
    while (!bytes.isEmpty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(m_output, bytes.data(), bytes.size()));
        if (written < 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

std::optional<int> terminalColumns()
{
    if (!isatty(STDERR_FILENO) || qgetenv("TERM") == "dumb")
        return std::nullopt;
    winsize size{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace clgauge::platform
