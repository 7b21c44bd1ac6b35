#include "core/runner/channel.h"

#include "core/platform/hostload.h"

#include <cstdlib>
#include <thread>

namespace clgauge {

Channel::Channel()
{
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
    if (!m_streams.write(line))
        std::_Exit(0);
}

// It leaves by _Exit(), since exit() would run the destructors of a driver that may be hanging.
void Channel::watchInput()
{
    platform::ThreadClocks::leaveOutThisThread();
    QByteArray line;
    for (QByteArray piece = m_streams.read(); !piece.isEmpty(); piece = m_streams.read()) {
        for (const char character : std::as_const(piece)) {
            if (character == '\n') {
                const std::scoped_lock lock(m_receiving);
                m_lines.push_back(std::exchange(line, {}));
                m_arrived.notify_one();
            } else if (line.size() < protocol::maxLineBytes) {
                line += character;
            }
        }
    }
    std::_Exit(0);
}

} // namespace clgauge
