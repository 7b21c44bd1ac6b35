#include "core/runner/opencl/suite/shared/hostmemory.h"

#include "core/runner/opencl/suite/shared/pattern.h"

#include <QScopeGuard>

#include <cstring>
#include <thread>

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
    , m_period(randomWords(1))
    , m_hostSource(session, kind, capacity + lastOffset)
    , m_hostTarget(session, kind, capacity)
    , m_deviceSource(session.buffer(capacity + lastOffset))
    , m_deviceTarget(session.buffer(capacity))
{
    const qint64 bytes = capacity + lastOffset;
    for (qint64 at = 0; at < bytes; at += 4 * patternPeriod)
        std::memcpy(m_hostSource.data() + at, m_period.data(), std::min(4 * patternPeriod, bytes - at));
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

qint64 TransferAreas::nextOffset()
{
    return ++m_transfers * pageBytes % (lastOffset + pageBytes);
}

void TransferAreas::expectOnHost(qint64 bytes, qint64 offset) const
{
    expectArrived(QStringLiteral("the host's words"), bytes, offset);
}

void TransferAreas::expectOnDevice(qint64 bytes, qint64 offset) const
{
    // A finished write's source may be reused. Doing so exposes a copy that was put off until after the clock stopped,
    // which on a busy host no time would give away.
    const qint64 count = bytes / 4;
    cl_uint& lastSent = reinterpret_cast<cl_uint*>(m_hostSource.data() + offset)[count - 1];
    const cl_uint original = std::exchange(lastSent, ~lastSent);
    const auto restore = qScopeGuard([&] { lastSent = original; });
    m_queue.enqueueReadBuffer(m_deviceTarget, CL_TRUE, 0, bytes, hostTarget());
    if (reinterpret_cast<const cl_uint*>(hostTarget())[count - 1] == lastSent)
        failAt(QStringLiteral("the belatedly copied words"), count - 1, count, original, lastSent);
    expectArrived(QStringLiteral("the device's words"), bytes, offset);
}

void TransferAreas::expectArrived(const QString& name, qint64 bytes, qint64 offset) const
{
    std::vector<cl_uint> expected(patternPeriod);
    std::ranges::rotate_copy(m_period, m_period.begin() + offset / 4 % patternPeriod, expected.begin());
    const auto* words = reinterpret_cast<const cl_uint*>(hostTarget());
    const qint64 count = bytes / 4;
    for (qint64 first = 0; first < count; first += patternPeriod) {
        const qint64 length = std::min(patternPeriod, count - first);
        if (std::memcmp(words + first, expected.data(), 4 * length) == 0)
            continue;
        const auto [found, wanted] = std::mismatch(words + first, words + first + length, expected.begin());
        failAt(name, found - words, count, *wanted, *found);
    }
}

double requireRealCopy(const DeviceFacts& facts, qint64 bytes, double seconds)
{
    // Well above what this host's memory, or any link to it, can copy. It must shrink with the host, or the calls of a
    // slow one that copies nothing would pass for a fast copy.
    const double byCores = 50.0 * std::thread::hardware_concurrency();
    const double ceiling = facts.isCpu ? std::clamp(byCores, 100.0, 500.0) : std::clamp(byCores, 300.0, 1000.0);
    if (static_cast<double>(bytes) / seconds <= ceiling * 1e9)
        return seconds;
    throw Failure(Status::ZeroCopy, SavedText(Phrase::ZeroCopy, bytes, QString::number(seconds * 1e6, 'f', 1)));
}

} // namespace clgauge::opencl
