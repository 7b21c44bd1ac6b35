#include "core/runner/vulkan/suite/transfer/transferareas.h"

namespace clgauge::vulkan {

TransferAreas::TransferAreas(const Session& session, qint64 capacity)
    : m_session(session)
    , m_bytes(capacity + lastOffset)
{
}

std::shared_ptr<TransferAreas> TransferAreas::of(Session& session, qint64 bytes, bool areMapped)
{
    auto& areas = session.cached<std::array<std::shared_ptr<TransferAreas>, 2>>().at(areMapped);
    if (!areas || areas->m_bytes < bytes + lastOffset)
        areas = std::make_shared<TransferAreas>(session, bytes);
    return areas;
}

const Buffer& TransferAreas::buffer(Memory kind, Role role)
{
    if (const auto known = m_buffers.find({kind, role}); known != m_buffers.end())
        return known->second;
    const Buffer made = m_session.buffer(m_bytes, kind);
    if (role == Role::Source && kind == Memory::Host)
        made.change(0, m_bytes, [this](std::byte* source) { fill(source, m_bytes); });
    else if (role == Role::Source)
        m_session.queue().copy(buffer(Memory::Host, role), 0, made, 0, m_bytes);
    else
        m_session.queue().next(made).fillBuffer(made.handle(), 0, VK_WHOLE_SIZE, ~0U);
    m_session.finish();
    return m_buffers[{kind, role}] = made;
}

std::byte* TransferAreas::pageable(Role role)
{
    std::vector<std::byte>& memory = m_pageable[role];
    if (memory.empty()) {
        memory.resize(m_bytes);
        if (role == Role::Source)
            fill(memory.data(), m_bytes);
    }
    return memory.data();
}

} // namespace clgauge::vulkan
