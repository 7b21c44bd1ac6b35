#include "core/runner/channel.h"

#include <csignal>
#include <cstdio>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace clgauge {

Channel::Channel()
    : m_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))
    , m_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // A driver's last words must not die in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::thread(&Channel::watchInput, this).detach();
}

std::optional<protocol::Request> Channel::receive()
{
    std::unique_lock lock(m_receiving);
    m_arrived.wait(lock, [this] { return !m_lines.empty(); });
    const QByteArray line = std::move(m_lines.front());
    m_lines.pop_front();
    return protocol::decodeRequest(line);
}

void Channel::send(const protocol::Reply& reply)
{
    const QByteArray line = protocol::encode(reply);
    const std::scoped_lock lock(m_sending);
    for (QByteArrayView rest = line; !rest.isEmpty();) {
        const ssize_t written = write(m_output, rest.data(), rest.size());
        if (written >= 0)
            rest = rest.sliced(written);
        else if (errno != EINTR)
            _exit(0);
    }
}

// It leaves by _exit(), since exit() would run the destructors of a driver that may be hanging. It does not
// read through stdio, whose lock would stall a driver that flushes all streams.
void Channel::watchInput()
{
    QByteArray line;
    std::array<char, 4096> buffer{};
    while (true) {
        const ssize_t count = read(m_input, buffer.data(), buffer.size());
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            _exit(0);
        for (const char character : QByteArrayView(buffer.data(), count)) {
            if (character == '\n') {
                const std::scoped_lock lock(m_receiving);
                m_lines.push_back(std::exchange(line, {}));
                m_arrived.notify_one();
            } else if (line.size() < protocol::maxLineBytes) {
                line += character;
            }
        }
    }
}

void prepareRunnerProcess()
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

} // namespace clgauge
