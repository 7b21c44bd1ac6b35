#include "core/runner/opencl/suite/shared/pattern.h"

namespace clgauge::opencl {
namespace {

constexpr int mappedBuffers = 32;
constexpr qint64 mappedWords = 1024;

// Small buffers, each mapped once in a sample, with other contents every time.
class MappedSet
{
public:
    explicit MappedSet(Session& session)
        : m_session(session)
    {
        for (Entry& entry : m_entries)
            entry.buffer = session.buffer(4 * mappedWords);
    }

    void writeToDevice()
    {
        m_words = randomWords(++m_round, mappedWords);
        for (const Entry& entry : m_entries)
            m_session.write(entry.buffer, m_words);
    }

    void writeToMappings()
    {
        m_words = randomWords(++m_round, mappedWords);
        for (Entry& entry : m_entries) {
            std::ranges::copy(m_words, entry.mapping);
            entry.mapCount = entry.buffer.getInfo<CL_MEM_MAP_COUNT>();
        }
    }

    void map(cl_map_flags flags)
    {
        for (Entry& entry : m_entries) {
            entry.mapping = static_cast<cl_uint*>(
                m_session.queue().enqueueMapBuffer(entry.buffer, CL_TRUE, flags, 0, 4 * mappedWords));
        }
    }

    void unmap()
    {
        for (const Entry& entry : m_entries) {
            m_session.queue().enqueueUnmapMemObject(entry.buffer, entry.mapping);
            m_session.queue().finish();
        }
    }

    void expectInMappings() const
    {
        for (const Entry& entry : m_entries)
            expectWords("mapped words", {entry.mapping, entry.mapping + mappedWords});
    }

    void expectOnDevice() const
    {
        for (const Entry& entry : m_entries) {
            // In shared memory the words arrive without any unmapping, and only the count shows that it took place.
            if (entry.mapCount > 0 && entry.buffer.getInfo<CL_MEM_MAP_COUNT>() == entry.mapCount)
                failAt("CL_MEM_MAP_COUNT", &entry - m_entries.data(), mappedBuffers, entry.mapCount - 1,
                       entry.mapCount);
            expectWords("the device's words", m_session.read<cl_uint>(entry.buffer, mappedWords));
        }
    }

private:
    struct Entry {
        cl::Buffer buffer;
        cl_uint* mapping = nullptr;
        cl_uint mapCount = 0;
    };

    void expectWords(const QString& name, const std::vector<cl_uint>& found) const
    {
        expectEach(name, found, [this](qint64 i) { return m_words[i]; });
    }

    Session& m_session;
    std::array<Entry, mappedBuffers> m_entries;
    std::vector<cl_uint> m_words;
    quint32 m_round = 0;
};

Job mapJob(const std::shared_ptr<MappedSet>& set)
{
    return {.reset = [=] { set->writeToDevice(); },
            .launch = [=] { set->map(CL_MAP_READ); },
            .check =
                [=](int) {
                    set->expectInMappings();
                    set->unmap();
                }};
}

Job unmapJob(const std::shared_ptr<MappedSet>& set)
{
    return {.reset =
                [=] {
                    set->map(CL_MAP_WRITE);
                    set->writeToMappings();
                },
            .launch = [=] { set->unmap(); },
            .check = [=](int) { set->expectOnDevice(); }};
}

class MapLatency : public Benchmark
{
public:
    using JobMaker = Job (*)(const std::shared_ptr<MappedSet>&);

    MapLatency(const TestInfo& test, JobMaker makeJob)
        : Benchmark(test)
        , m_makeJob(makeJob)
    {
    }

    Support support(const DeviceFacts&) const override { return {}; }
    double work(const Shape&, Amount) const override { return mappedBuffers; }

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        return m_makeJob(std::make_shared<MappedSet>(session));
    }

private:
    JobMaker m_makeJob;
};

} // namespace

void addMapLatencies(Suite& suite)
{
    suite.add<MapLatency>("latency.map", mapJob);
    suite.add<MapLatency>("latency.unmap", unmapJob);
}

} // namespace clgauge::opencl
