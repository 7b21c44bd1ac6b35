#include "core/runner/opencl/suite/shared/hostmemory.h"

#include "core/runner/opencl/suite/shared/pattern.h"

#include <QScopeGuard>

#include <cstring>

namespace clgauge::opencl {
namespace {

constexpr qint64 pageBytes = 4096;

} // namespace

HostMemory::HostMemory(const Session& session, Kind kind, qint64 bytes)
    : m_queue(session.queue())
{
    if (kind == Kind::Pinned) {
        m_pinned = cl::Buffer(session.context(), CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes);
        m_data =
            static_cast<std::byte*>(m_queue.enqueueMapBuffer(m_pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes));
    } else {
        m_data = static_cast<std::byte*>(operator new (bytes, std::align_val_t{pageBytes}));
    }
    std::memset(m_data, 0xFF, bytes);
}

HostMemory::~HostMemory()
{
    // After an error, a transfer may still be under way. Without exceptions, since the device may be lost.
    if (m_pinned())
        clEnqueueUnmapMemObject(m_queue(), m_pinned(), m_data, 0, nullptr, nullptr);
    clFinish(m_queue());
    if (!m_pinned())
        operator delete (m_data, std::align_val_t{pageBytes});
}

TransferAreas::TransferAreas(const Session& session, HostMemory::Kind kind, qint64 capacity)
    : m_queue(session.queue())
    , m_capacity(capacity)
    , m_hostSource(session, kind, capacity + lastOffset)
    , m_hostTarget(session, kind, capacity)
    , m_deviceSource(session.buffer(capacity + lastOffset))
    , m_deviceTarget(session.buffer(capacity))
{
    const qint64 bytes = capacity + lastOffset;
    fill(m_hostSource.data(), bytes);
    m_queue.enqueueWriteBuffer(m_deviceSource, CL_TRUE, 0, bytes, hostSource());
}

std::shared_ptr<TransferAreas> TransferAreas::of(Session& session, HostMemory::Kind kind, qint64 bytes)
{
    std::shared_ptr<TransferAreas>& areas =
        session.cached<std::map<HostMemory::Kind, std::shared_ptr<TransferAreas>>>()[kind];
    if (!areas || areas->m_capacity < bytes) {
        areas.reset();
        areas = std::make_shared<TransferAreas>(session, kind, bytes);
    }
    return areas;
}

void TransferAreas::expectOnHost(qint64 bytes, qint64 offset) const
{
    expectArrived(QStringLiteral("the host's words"), hostTarget(), bytes, offset);
}

void TransferAreas::expectOnDevice(std::byte* source, qint64 bytes, qint64 offset) const
{
    // A finished write's source may be reused. Doing so exposes a copy that was put off until after the clock stopped,
    // which on a busy host no time would give away.
    const qint64 count = bytes / 4;
    cl_uint& lastSent = reinterpret_cast<cl_uint*>(source + offset)[count - 1];
    const cl_uint original = std::exchange(lastSent, ~lastSent);
    const auto restore = qScopeGuard([&] { lastSent = original; });
    m_queue.enqueueReadBuffer(m_deviceTarget, CL_TRUE, 0, bytes, hostTarget());
    if (reinterpret_cast<const cl_uint*>(hostTarget())[count - 1] == lastSent)
        failAt(QStringLiteral("the belatedly copied words"), count - 1, count, original, lastSent);
    expectArrived(QStringLiteral("the device's words"), hostTarget(), bytes, offset);
}

} // namespace clgauge::opencl
