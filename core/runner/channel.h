#pragma once

#include "core/platform/process.h"
#include "core/protocol/messages.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace clgauge {

// The runner's line to the engine. It takes standard input and output for itself, out of the drivers' reach, and ends
// the process as soon as the engine is gone, whatever the driver is doing. Make it first, and never destroy it.
class Channel
{
public:
    Channel();

    // Waits for the next request; empty if that was malformed.
    std::optional<protocol::Request> receive();
    // From any thread.
    void send(const protocol::Reply& reply);

private:
    [[noreturn]] void watchInput();

    platform::PrivateStreams m_streams;
    std::mutex m_sending;
    std::mutex m_receiving;
    std::condition_variable m_arrived;
    std::deque<QByteArray> m_lines;
};

} // namespace clgauge
