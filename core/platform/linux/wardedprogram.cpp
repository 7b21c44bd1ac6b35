#include "core/platform/wardedprogram.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace clgauge::platform {
namespace {

// A warden stands between us and the program. It adopts whatever the program leaves behind, and outlives us by long
// enough to kill that. It is forked from a process with threads, so it calls only the system.

class CStrings
{
public:
    explicit CStrings(const QStringList& texts)
    {
        for (const QString& text : texts)
            m_pointers.push_back(m_bytes.emplaceBack(QFile::encodeName(text)).data());
        m_pointers.push_back(nullptr);
    }

    char* const* all() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char*> m_pointers;
};

struct Pipe {
    std::array<int, 2> ends{-1, -1};

    Pipe() { std::ignore = pipe2(ends.data(), O_CLOEXEC); }
    ~Pipe() { std::ranges::for_each(ends, close); }
    Q_DISABLE_COPY_MOVE(Pipe)
};

struct Launch {
    CStrings places; // The program and its folder.
    CStrings arguments;
    CStrings environment;
    Pipe output;
    Pipe errors;
    Pipe report;
    pid_t parent = getpid();

    void tell(const WardedEnding& ended) const { std::ignore = write(report.ends[1], &ended, sizeof ended); }
};

[[noreturn]] void becomeProgram(const Launch& launch)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    dup2(launch.output.ends[1], STDOUT_FILENO);
    dup2(launch.errors.ends[1], STDERR_FILENO);
    if (chdir(launch.places.all()[1]) == 0)
        execve(launch.places.all()[0], launch.arguments.all(), launch.environment.all());
    launch.tell({{Ending::Cause::FailedToStart, errno}});
    _exit(127);
}

void killAdopted()
{
    for (int round = 0; round < 1000 && waitpid(-1, nullptr, WNOHANG) >= 0; ++round) {
        std::array<char, 4096> list{};
        const int file = open("/proc/thread-self/children", O_RDONLY);
        std::ignore = read(file, list.data(), list.size());
        close(file);
        pid_t child = 0;
        for (const char letter : list) {
            if (letter == ' ')
                kill(std::exchange(child, 0), SIGKILL);
            else if (letter != 0)
                child = 10 * child + letter - '0';
        }
        while (waitpid(-1, nullptr, WNOHANG) > 0) { }
        poll(nullptr, 0, 2);
    }
}

[[noreturn]] void becomeWarden(const Launch& launch)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &awaited, nullptr);
    // Out of the group that is killed with the runner.
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (getppid() != launch.parent)
        _exit(0);

    const auto start = std::chrono::steady_clock::now();
    const pid_t program = fork();
    if (program == 0)
        becomeProgram(launch);
    WardedEnding ended{{program < 0 ? Ending::Cause::FailedToStart : Ending::Cause::TimedOut, errno}};
    for (int status = 0; program > 0 && sigwaitinfo(&awaited, nullptr) != SIGTERM;) {
        if (waitpid(program, &status, WNOHANG) == program) {
            ended.ending = WIFSIGNALED(status) ? Ending{Ending::Cause::Signalled, WTERMSIG(status)}
                                               : Ending{Ending::Cause::Exited, WEXITSTATUS(status)};
            break;
        }
    }
    ended.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (program > 0)
        kill(-program, SIGKILL);
    killAdopted();
    launch.tell(ended);
    _exit(0);
}

// False if there was nothing within that time.
bool passOn(const Launch& launch, const WardedProgram::Listeners& listeners, int milliseconds)
{
    std::array<pollfd, 2> streams{{{launch.output.ends[0], POLLIN}, {launch.errors.ends[0], POLLIN}}};
    if (poll(streams.data(), streams.size(), milliseconds) <= 0)
        return false;
    for (const pollfd& stream : streams) {
        std::array<char, 65536> bytes;
        if (const ssize_t count = stream.revents & POLLIN ? read(stream.fd, bytes.data(), bytes.size()) : 0; count > 0)
            (stream.fd == launch.output.ends[0] ? listeners.onOutput : listeners.onErrors)({bytes.data(), count});
    }
    return true;
}

} // namespace

WardedEnding WardedProgram::run(const Listeners& listeners) const
{
    const Launch launch{CStrings({path, folder}), CStrings(arguments), CStrings(environment)};
    const pid_t warden = fork();
    if (warden == 0)
        becomeWarden(launch);
    if (warden < 0)
        return {{Ending::Cause::FailedToStart, errno}};

    constexpr int tickMilliseconds = 50;
    const QDeadlineTimer limit(std::llround(1000 * limitSeconds));
    for (QDeadlineTimer tick(tickMilliseconds); waitpid(warden, nullptr, WNOHANG) == 0;) {
        passOn(launch, listeners, 10);
        if (limit.hasExpired())
            kill(warden, SIGTERM);
        if (tick.hasExpired()) {
            listeners.onTick();
            tick.setRemainingTime(tickMilliseconds);
        }
    }
    for (const QDeadlineTimer patience(1000); passOn(launch, listeners, 0) && !patience.hasExpired();) { }
    WardedEnding ended{{Ending::Cause::Signalled, SIGKILL}};
    if (pollfd report{launch.report.ends[0], POLLIN}; poll(&report, 1, 0) > 0)
        std::ignore = read(report.fd, &ended, sizeof ended);
    return ended;
}

} // namespace clgauge::platform
