#pragma once

#include "core/runner/opencl/suite/shared/checks.h"
#include "core/runner/problems/basics/transfers.h"

namespace clgauge::opencl {

// The host's side of a transfer: aligned to a page, and touched, so that no page fault is timed.
class HostMemory
{
public:
    // Pinned memory is a mapped CL_MEM_ALLOC_HOST_PTR buffer, which a card can reach without a staging copy.
    enum class Kind { Pageable, Pinned };

    HostMemory(const Session& session, Kind kind, qint64 bytes);
    ~HostMemory();
    Q_DISABLE_COPY_MOVE(HostMemory)

    std::byte* data() const { return m_data; }

private:
    cl::CommandQueue m_queue;
    cl::Buffer m_pinned;
    std::byte* m_data = nullptr;
};

// Memory on both sides for checked transfers, which need no compiler.
class TransferAreas : public TransferPattern
{
public:
    TransferAreas(const Session& session, HostMemory::Kind kind, qint64 capacity);

    // The session's areas of this kind, with room for this many bytes.
    static std::shared_ptr<TransferAreas> of(Session& session, HostMemory::Kind kind, qint64 bytes);

    std::byte* hostSource() const { return m_hostSource.data(); }
    std::byte* hostTarget() const { return m_hostTarget.data(); }
    const cl::Buffer& deviceSource() const { return m_deviceSource; }
    const cl::Buffer& deviceTarget() const { return m_deviceTarget; }

    // That the target holds the source's bytes from this offset. The second overwrites the host's target, and is told
    // which memory was sent.
    void expectOnHost(qint64 bytes, qint64 offset) const;
    void expectOnDevice(std::byte* source, qint64 bytes, qint64 offset) const;

private:
    cl::CommandQueue m_queue;
    qint64 m_capacity;
    HostMemory m_hostSource;
    HostMemory m_hostTarget;
    cl::Buffer m_deviceSource;
    cl::Buffer m_deviceTarget;
};

} // namespace clgauge::opencl
