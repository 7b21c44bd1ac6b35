#include "core/runner/opencl/suite/shared/hostmemory.h"

#include <cstring>

namespace clgauge::benchmarks {
namespace {

enum class Direction { Write, Read, Both };
enum class Means { Blocking, Queued, Pinned, Mapped };

struct TransferKind {
    const char* id;
    Direction direction;
    Means means;
    const char* title;
    const char* description;
};

// One way of moving bytes, in one direction.
struct Mover {
    std::shared_ptr<TransferAreas> areas;
    cl::CommandQueue queue;
    Means means;
    qint64 bytes;
    cl_map_flags overwrite;

    qint64 pieceBytes() const { return means == Means::Queued ? bytes / 8 : bytes; }

    // The event of the last command.
    cl::Event write(qint64 offset) const
    {
        const std::byte* source = areas->hostSource() + offset;
        cl::Event last;
        if (means == Means::Mapped) {
            void* target = queue.enqueueMapBuffer(areas->deviceTarget(), CL_TRUE, overwrite, 0, bytes);
            std::memcpy(target, source, bytes);
            queue.enqueueUnmapMemObject(areas->deviceTarget(), target, nullptr, &last);
            return last;
        }
        for (qint64 at = 0; at < bytes; at += pieceBytes())
            queue.enqueueWriteBuffer(areas->deviceTarget(), means == Means::Blocking, at, pieceBytes(), source + at,
                                     nullptr, &last);
        return last;
    }

    void read(qint64 offset) const
    {
        std::byte* target = areas->hostTarget();
        if (means == Means::Mapped) {
            // Always the same range, as a program would map it.
            auto* source = static_cast<std::byte*>(queue.enqueueMapBuffer(areas->deviceSource(), CL_TRUE, CL_MAP_READ,
                                                                          0, bytes + TransferAreas::lastOffset));
            std::memcpy(target, source + offset, bytes);
            queue.enqueueUnmapMemObject(areas->deviceSource(), source);
            return;
        }
        for (qint64 at = 0; at < bytes; at += pieceBytes())
            queue.enqueueReadBuffer(areas->deviceSource(), means == Means::Blocking, offset + at, pieceBytes(),
                                    target + at);
    }
};

// A scale's size is the bytes that go each way.
class Transfer : public Benchmark
{
public:
    explicit Transfer(const TransferKind& kind)
        : Benchmark({kind.id, kind.title, kind.description, Unit::gigabytesPerSecond(), 1})
        , m_kind(kind)
    {
    }

    Support support(const DeviceFacts&) const override { return {}; }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        // Both kinds of host memory keep four areas, and the image test needs as much room again.
        Ladder ladder = Ladder::ofBytes(facts, 64 * kibibyte, 256 * mebibyte, 16);
        ladder.preferredSize = 64 * mebibyte;
        ladder.targetSeconds = 0.0008;
        return ladder;
    }

    double work(const Shape&, Scale scale) const override
    {
        return static_cast<double>(m_kind.direction == Direction::Both ? 2 * scale.size : scale.size);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const auto areas = TransferAreas::of(
            session, m_kind.means == Means::Pinned ? HostMemory::Kind::Pinned : HostMemory::Kind::Pageable, scale.size);
        const bool canDiscard = session.facts().version >= QVersionNumber(1, 2);
        const Mover writer{areas, session.queue(), m_kind.means, scale.size,
                           static_cast<cl_map_flags>(canDiscard ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE)};
        Mover reader = writer;
        const bool writes = m_kind.direction != Direction::Read;
        const bool reads = m_kind.direction != Direction::Write;
        if (writes && reads)
            reader.queue = cl::CommandQueue(session.context(), session.device());

        struct Offsets {
            qint64 write;
            qint64 read;
        };
        const auto offsets = std::make_shared<Offsets>();
        return {.reset =
                    [=] {
                        *offsets = {areas->nextOffset(), areas->nextOffset()};
                    },
                .launch =
                    [=, &session] {
                        if (writes) {
                            session.watch(writer.write(offsets->write));
                            writer.queue.flush();
                        }
                        if (reads) {
                            reader.read(offsets->read);
                            reader.queue.finish();
                        }
                    },
                .check =
                    [=](int) {
                        if (reads)
                            areas->expectOnHost(scale.size, offsets->read);
                        if (writes)
                            areas->expectOnDevice(scale.size, offsets->write);
                    },
                .review = [&session, bytes = static_cast<qint64>(work(shape, scale))](
                              double seconds) { return requireRealCopy(session.facts(), bytes, seconds); }};
    }

private:
    TransferKind m_kind;
};

constexpr std::array transferKinds{
    TransferKind{"transfer.write.pageable", Direction::Write, Means::Blocking,
                 QT_TRANSLATE_NOOP("Benchmark", "Host to device"),
                 QT_TRANSLATE_NOOP("Benchmark", "One blocking write from ordinary host memory.")},
    TransferKind{
        "transfer.write.async", Direction::Write, Means::Queued,
        QT_TRANSLATE_NOOP("Benchmark", "Host to device, queued"),
        QT_TRANSLATE_NOOP("Benchmark", "Eight non-blocking writes from ordinary host memory, waited for together.")},
    TransferKind{
        "transfer.write.pinned", Direction::Write, Means::Pinned,
        QT_TRANSLATE_NOOP("Benchmark", "Host to device, pinned"),
        QT_TRANSLATE_NOOP("Benchmark", "A write from page-locked host memory, usually the fastest way to a card.")},
    TransferKind{"transfer.write.mapped", Direction::Write, Means::Mapped,
                 QT_TRANSLATE_NOOP("Benchmark", "Host to device, mapped"),
                 QT_TRANSLATE_NOOP("Benchmark", "Mapping a buffer, copying into it and unmapping it, timed together.")},
    TransferKind{"transfer.read.pageable", Direction::Read, Means::Blocking,
                 QT_TRANSLATE_NOOP("Benchmark", "Device to host"),
                 QT_TRANSLATE_NOOP("Benchmark", "One blocking read into ordinary host memory.")},
    TransferKind{
        "transfer.read.async", Direction::Read, Means::Queued, QT_TRANSLATE_NOOP("Benchmark", "Device to host, queued"),
        QT_TRANSLATE_NOOP("Benchmark", "Eight non-blocking reads into ordinary host memory, waited for together.")},
    TransferKind{
        "transfer.read.pinned", Direction::Read, Means::Pinned,
        QT_TRANSLATE_NOOP("Benchmark", "Device to host, pinned"),
        QT_TRANSLATE_NOOP("Benchmark", "A read into page-locked host memory, usually the fastest way from a card.")},
    TransferKind{
        "transfer.read.mapped", Direction::Read, Means::Mapped,
        QT_TRANSLATE_NOOP("Benchmark", "Device to host, mapped"),
        QT_TRANSLATE_NOOP("Benchmark", "Mapping a buffer, copying out of it and unmapping it, timed together.")},
    TransferKind{
        "transfer.duplex", Direction::Both, Means::Pinned, QT_TRANSLATE_NOOP("Benchmark", "Both ways at once"),
        QT_TRANSLATE_NOOP("Benchmark", "A pinned write and a pinned read on two queues, counting the bytes of both.")},
};

} // namespace

void addTransfers(Benchmarks& list)
{
    for (const TransferKind& kind : transferKinds)
        list.push_back(std::make_unique<Transfer>(kind));
}

} // namespace clgauge::benchmarks
