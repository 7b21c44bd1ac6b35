#pragma once

#include "core/runner/vulkan/runtime/pipelines.h"

#include <bit>

namespace clgauge::vulkan {

class Session;

// Buffers take the bindings in their order, and numbers the push constants in theirs.
struct Arguments {
    QList<Buffer> buffers;
    std::optional<Image> image;
    QList<quint32> words;

    void add(const Buffer& buffer) { buffers << buffer; }
    void add(const Image& itsImage) { image = itsImage; }
    template<typename Number>
    requires(std::is_arithmetic_v<Number> && sizeof(Number) == 4) void add(Number number)
    {
        words << std::bit_cast<quint32>(number);
    }

    QString text() const;
};

// A program with its number of work-groups and its arguments, which it keeps alive. Copies share all of that.
class Kernel
{
public:
    // Devices need take no more in one dimension. More are folded into two, which the shaders' groupIndex undoes, and
    // must therefore have enough factors of two.
    static constexpr qint64 mostGroupsInRow = 65535;

    Kernel(Session& session, const Program& program, qint64 groups, Arguments arguments);

    void setNumber(int index, quint32 number) const;

    // The first launch, at which a driver may still compile, is announced and waited for. The sampler never times it.
    void enqueue() const;
    void runAndWait() const;

private:
    // False if no job is being rehearsed.
    bool rehearse(bool isWaitedFor) const;
    void recordIn(vk::CommandBuffer commands) const;

    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace clgauge::vulkan
