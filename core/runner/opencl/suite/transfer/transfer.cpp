#include "core/runner/opencl/suite/shared/hostmemory.h"
#include "core/runner/problems/basics/mappedfile.h"

#include <cstring>

namespace clgauge::opencl {
namespace {

enum class Direction { Write, Read, Both };
enum class Means { Blocking, Queued, Pinned, Mapped, FromFile };

// One way of moving bytes, in one direction.
struct Mover {
    std::shared_ptr<TransferAreas> areas;
    cl::CommandQueue queue;
    Means means;
    qint64 bytes;
    cl_map_flags overwrite;
    std::shared_ptr<MappedFile> file;

    qint64 pieceBytes() const { return means == Means::Queued ? bytes / 8 : bytes; }
    std::byte* hostSource() const { return file ? file->data() : areas->hostSource(); }

    // The event of the last command.
    cl::Event write(qint64 offset) const
    {
        const std::byte* source = hostSource() + offset;
        cl::Event last;
        if (means == Means::Mapped) {
            void* target = queue.enqueueMapBuffer(areas->deviceTarget(), CL_TRUE, overwrite, 0, bytes);
            std::memcpy(target, source, bytes);
            queue.enqueueUnmapMemObject(areas->deviceTarget(), target, nullptr, &last);
            return last;
        }
        for (qint64 at = 0; at < bytes; at += pieceBytes())
            queue.enqueueWriteBuffer(areas->deviceTarget(), means == Means::Blocking || file, at, pieceBytes(),
                                     source + at, nullptr, &last);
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

// An amount's size is the bytes that go each way.
class Transfer : public Benchmark
{
public:
    Transfer(const TestInfo& test, Direction direction, Means means)
        : Benchmark(test)
        , m_direction(direction)
        , m_means(means)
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

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(m_direction == Direction::Both ? 2 * amount.size : amount.size);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const auto areas = TransferAreas::of(
            session, m_means == Means::Pinned ? HostMemory::Kind::Pinned : HostMemory::Kind::Pageable, amount.size);
        const bool canDiscard = session.facts().version >= QVersionNumber(1, 2);
        const Mover writer{areas,
                           session.queue(),
                           m_means,
                           amount.size,
                           static_cast<cl_map_flags>(canDiscard ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE),
                           m_means == Means::FromFile ? std::make_shared<MappedFile>(*areas, amount.size) : nullptr};
        Mover reader = writer;
        const bool writes = m_direction != Direction::Read;
        const bool reads = m_direction != Direction::Write;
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
                        if (writer.file)
                            writer.file->mapAfresh();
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
                            areas->expectOnHost(amount.size, offsets->read);
                        if (writes)
                            areas->expectOnDevice(writer.hostSource(), amount.size, offsets->write);
                    },
                .review = [&session, bytes = static_cast<qint64>(work(shape, amount))](
                              double seconds) { return requireRealCopy(session.facts(), bytes, seconds); }};
    }

private:
    Direction m_direction;
    Means m_means;
};

} // namespace

void addTransfers(Suite& suite)
{
    using enum Means;
    for (const auto& [name, means] :
         {std::pair<QString, Means>{"pageable", Blocking}, {"async", Queued}, {"pinned", Pinned}, {"mapped", Mapped}}) {
        suite.add<Transfer>("transfer.write." + name, Direction::Write, means);
        suite.add<Transfer>("transfer.read." + name, Direction::Read, means);
    }
    suite.add<Transfer>("transfer.write.file", Direction::Write, FromFile);
    suite.add<Transfer>("transfer.duplex", Direction::Both, Pinned);
}

} // namespace clgauge::opencl
