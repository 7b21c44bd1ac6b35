#include "core/runner/vulkan/runtime/kernel.h"

#include "core/runner/vulkan/runtime/session.h"

namespace clgauge::vulkan {

QString Arguments::text() const
{
    QStringList parts;
    for (const Buffer& buffer : buffers)
        parts << QStringLiteral("binding %1: %2 bytes").arg(parts.size()).arg(buffer.bytes());
    for (const quint32 word : words)
        parts << QStringLiteral("push constant 0x%1").arg(word, 0, 16);
    return parts.join(u", ");
}

struct Kernel::State {
    Session& session;
    Program program;
    Arguments arguments;
    vk::UniqueDescriptorSet bindings;
    qint64 across;
    qint64 down = 1;
    bool hasRun = false;
};

Kernel::Kernel(Session& session, const Program& program, qint64 groups, Arguments arguments)
{
    vk::UniqueDescriptorSet bindings =
        session.transcript() ? vk::UniqueDescriptorSet() : session.pipelines().bind(arguments.buffers, arguments.image);
    m_state = std::make_shared<State>(State{session, program, std::move(arguments), std::move(bindings), groups});
    for (; m_state->across > mostGroupsInRow; m_state->down *= 2) {
        if (m_state->across % 2 != 0)
            throw std::invalid_argument("The work-groups do not fold into two dimensions.");
        m_state->across /= 2;
    }
}

void Kernel::setNumber(int index, quint32 number) const
{
    m_state->arguments.words[index] = number;
}

bool Kernel::rehearse(bool isWaitedFor) const
{
    Transcript* transcript = m_state->session.transcript();
    if (transcript)
        transcript->launch(m_state->program, {m_state->across, m_state->down}, m_state->arguments, isWaitedFor);
    return transcript != nullptr;
}

void Kernel::runAndWait() const
{
    if (rehearse(true))
        return;
    enqueue();
    m_state->session.finish();
}

void Kernel::enqueue() const
{
    State& state = *m_state;
    if (rehearse(false))
        return;
    const bool isFirst = !std::exchange(state.hasRun, true);
    if (isFirst) {
        const Shader& shader = state.program.shader;
        Attempt attempt = shader.attempt;
        attempt.kernel = shader.entryPoint;
        attempt.globalSize = {state.across * shader.groupSize, state.down};
        attempt.localSize = {shader.groupSize, 1};
        attempt.arguments = state.arguments.text();
        state.session.announce(attempt);
    }
    recordIn(state.session.queue().next(m_state));
    if (isFirst && !state.session.announcer().isTiming())
        state.session.finish();
}

void Kernel::recordIn(vk::CommandBuffer commands) const
{
    const State& state = *m_state;
    const vk::PipelineLayout layout = state.session.pipelines().layout();
    commands.bindPipeline(vk::PipelineBindPoint::eCompute, **state.program.pipeline);
    commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, layout, 0, *state.bindings, {});
    if (const QList<quint32>& words = state.arguments.words; !words.isEmpty())
        commands.pushConstants(layout, vk::ShaderStageFlagBits::eCompute, 0, 4 * words.size(), words.data());
    commands.dispatch(state.across, state.down, 1);
}

} // namespace clgauge::vulkan
