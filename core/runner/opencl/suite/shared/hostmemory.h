#pragma once

#include "core/runner/opencl/suite/suite.h"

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

// Memory on both sides for checked transfers, which need no compiler. The source repeats a period of random words, and
// every transfer starts at another offset in it, so whatever a transfer leaves uncopied differs from what is expected.
class TransferAreas
{
public:
    TransferAreas(const Session& session, HostMemory::Kind kind, qint64 capacity);

    // The session's areas of this kind, with room for this many bytes.
    static std::shared_ptr<TransferAreas> of(Session& session, HostMemory::Kind kind, qint64 bytes);

    static constexpr qint64 lastOffset = 6 * 4096;
    qint64 nextOffset();

    const std::byte* hostSource() const { return m_hostSource.data(); }
    std::byte* hostTarget() const { return m_hostTarget.data(); }
    const cl::Buffer& deviceSource() const { return m_deviceSource; }
    const cl::Buffer& deviceTarget() const { return m_deviceTarget; }

    // That the target holds the source's bytes from this offset. The second overwrites the host's target.
    void expectOnHost(qint64 bytes, qint64 offset) const;
    void expectOnDevice(qint64 bytes, qint64 offset) const;

private:
    void expectArrived(const QString& name, qint64 bytes, qint64 offset) const;

    cl::CommandQueue m_queue;
    qint64 m_capacity;
    std::vector<cl_uint> m_period;
    HostMemory m_hostSource;
    HostMemory m_hostTarget;
    cl::Buffer m_deviceSource;
    cl::Buffer m_deviceTarget;
    qint64 m_transfers = 0;
};

// For Job::review: throws a Failure if these bytes cannot have been copied in this time.
double requireRealCopy(const DeviceFacts& facts, qint64 bytes, double seconds);

} // namespace clgauge::opencl
