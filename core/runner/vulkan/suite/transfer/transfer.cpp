#include "core/runner/problems/basics/mappedfile.h"
#include "core/runner/vulkan/suite/transfer/transferareas.h"

namespace clgauge::vulkan {
namespace {

enum class Direction { Write, Read, Both };
// Vulkan moves only memory of its own. Ordinary memory goes through that, whole or in pieces, as in any program.
enum class Means { Staged, StagedInPieces, Pinned, Mapped, FromFile };

// Moves the bytes from an offset in a source to the start of a target.
class Mover
{
public:
    Mover(Session& session, Means means, qint64 bytes)
        : m_session(session)
        , m_areas(TransferAreas::of(session, bytes, means == Means::Mapped))
        , m_means(means)
        , m_bytes(bytes)
        , m_piece(means == Means::StagedInPieces ? bytes / 8 : bytes)
    {
        if (means == Means::FromFile)
            m_file.emplace(*m_areas, bytes);
    }

    void nextOffset()
    {
        m_offset = m_areas->nextOffset();
        if (m_file)
            m_file->mapAfresh();
    }

    // Starts it.
    void write(Queue& queue) const
    {
        if (m_means == Means::Mapped) {
            onDevice(Target).write(0, m_areas->pageable(Source) + m_offset, m_bytes);
        } else if (m_means == Means::Pinned) {
            queue.copy(pinned(Source), m_offset, onDevice(Target), 0, m_bytes);
            queue.submit();
        } else {
            const std::byte* source = m_file ? m_file->data() : m_areas->pageable(Source);
            for (qint64 at = 0; at < m_bytes; at += m_piece) {
                pinned(Target).write(at, source + m_offset + at, m_piece);
                queue.copy(pinned(Target), at, onDevice(Target), at, m_piece);
                queue.submit();
            }
        }
    }

    void read(Queue& queue) const
    {
        if (m_means == Means::Mapped) {
            std::memcpy(m_areas->pageable(Target), onDevice(Source).view(m_offset, m_bytes), m_bytes);
            return;
        }
        QList<vk::Fence> arrivals;
        for (qint64 at = 0; at < m_bytes; at += m_piece) {
            queue.copy(onDevice(Source), m_offset + at, pinned(Target), at, m_piece);
            arrivals << queue.submit();
        }
        for (qint64 at = 0; at < m_bytes && m_means != Means::Pinned; at += m_piece) {
            queue.waitFor(arrivals[at / m_piece]);
            std::memcpy(m_areas->pageable(Target) + at, pinned(Target).view(at, m_piece), m_piece);
        }
        queue.finish();
    }

    void expectOnHost() const
    {
        const std::byte* target =
            m_means == Means::Pinned ? pinned(Target).view(0, m_bytes) : m_areas->pageable(Target);
        m_areas->expectArrived("the host's words", target, m_bytes, m_offset);
    }

    void expectOnDevice() const
    {
        // What was staged here would pass for what came back. The host spoils a word of each page, since a device that
        // skips the copy may skip a fill too, and clearing it all would change what the next launch finds in the
        // caches.
        pinned(Target).change(0, m_bytes, [this](std::byte* staged) {
            for (qint64 at = 0; at < m_bytes; at += 4 * kibibyte)
                std::memset(staged + at, 0, 4);
        });
        m_session.queue().next().fillBuffer(pinned(Target).handle(), 0, m_bytes, 0);
        m_session.queue().copy(onDevice(Target), 0, pinned(Target), 0, m_bytes);
        m_session.finish();
        m_areas->expectArrived("the device's words", pinned(Target).view(0, m_bytes), m_bytes, m_offset);
    }

private:
    using enum TransferAreas::Role;

    const Buffer& pinned(TransferAreas::Role role) const { return m_areas->buffer(Memory::Host, role); }
    const Buffer& onDevice(TransferAreas::Role role) const
    {
        return m_areas->buffer(m_means == Means::Mapped ? Memory::MappedDevice : Memory::Device, role);
    }

    Session& m_session;
    std::shared_ptr<TransferAreas> m_areas;
    Means m_means;
    qint64 m_bytes;
    qint64 m_piece;
    qint64 m_offset = 0;
    std::optional<MappedFile> m_file;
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

    Support support(const DeviceFacts& facts) const override
    {
        if (m_means == Means::Mapped && !memoryTypeOf(facts.info.memory, Memory::MappedDevice))
            return Support::missing({Phrase::NotOffered, SavedText(Phrase::MappedDeviceMemory)});
        return {};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        // The host may be able to map only 256 MiB of a card's memory, which the desktop needs too, and reads that very
        // slowly.
        const qint64 mapped = m_direction == Direction::Read
                                  ? mebibyte
                                  : std::min(32 * mebibyte, heapBytesOf(facts.info.memory, Memory::MappedDevice) / 16);
        Ladder ladder = Ladder::ofBytes(facts, 64 * kibibyte,
                                        m_means == Means::Mapped && !facts.isCpu ? mapped : 256 * mebibyte, 16);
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
        if (m_direction == Direction::Both && !session.facts().isCpu
            && session.device().uploads == session.device().downloads)
            throw Failure(Status::Unsupported, Phrase::OneQueue);
        const auto mover = std::make_shared<Mover>(session, m_means, amount.size);
        const bool writes = m_direction != Direction::Read;
        const bool reads = m_direction != Direction::Write;
        return {.reset = [=] { mover->nextOffset(); },
                .launch =
                    [=, &session] {
                        if (writes)
                            mover->write(session.uploads());
                        if (reads)
                            mover->read(session.downloads());
                        session.uploads().finish();
                    },
                .check =
                    [=](int) {
                        if (reads)
                            mover->expectOnHost();
                        if (writes)
                            mover->expectOnDevice();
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
    for (const auto& [name, means] : {std::pair<QString, Means>{"pageable", Staged},
                                      {"async", StagedInPieces},
                                      {"pinned", Pinned},
                                      {"mapped", Mapped}}) {
        suite.add<Transfer>("transfer.write." + name, Direction::Write, means);
        suite.add<Transfer>("transfer.read." + name, Direction::Read, means);
    }
    suite.add<Transfer>("transfer.write.file", Direction::Write, FromFile);
    suite.add<Transfer>("transfer.duplex", Direction::Both, Pinned);
}

} // namespace clgauge::vulkan
