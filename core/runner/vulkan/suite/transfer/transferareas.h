#pragma once

#include "core/runner/problems/basics/transfers.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {

// Memory on both sides for checked transfers. Each part is allocated, and touched, when it is first asked for.
class TransferAreas : public TransferPattern
{
public:
    // A source holds the pattern; a target is only written.
    enum class Role { Source, Target };

    TransferAreas(const Session& session, qint64 capacity);
    // The session's areas, with room for this many bytes. Mapped ones are kept apart, and so stay small.
    static std::shared_ptr<TransferAreas> of(Session& session, qint64 bytes, bool areMapped);

    const Buffer& buffer(Memory kind, Role role);
    // Ordinary memory of the host, which a device cannot reach.
    std::byte* pageable(Role role);

private:
    const Session& m_session;
    qint64 m_bytes;
    std::map<std::pair<Memory, Role>, Buffer> m_buffers;
    std::map<Role, std::vector<std::byte>> m_pageable;
};

} // namespace clgauge::vulkan
