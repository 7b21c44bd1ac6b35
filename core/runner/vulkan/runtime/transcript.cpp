#include "core/runner/vulkan/runtime/transcript.h"

namespace clgauge::vulkan {

using reproducer::CProgram;

Transcript::Transcript()
    : problems::Transcript(Api::Vulkan)
{
}

Buffer Transcript::buffer(qint64 bytes)
{
    return Buffer::standIn(code().buffer(bytes), bytes);
}

Image Transcript::image(vk::Format format, qint64 width, qint64 height, const Buffer& pixels)
{
    code().include("vulkan/image");
    return Image::standIn(code().make("VkImageView", "image",
                                      QStringLiteral("makeImage((VkFormat)%1, %2, %3, %4)")
                                          .arg(static_cast<int>(format))
                                          .arg(width)
                                          .arg(height)
                                          .arg(pixels.variable())));
}

void Transcript::launch(const Program& program, const QList<qint64>& groups, const Arguments& arguments,
                        bool isWaitedFor)
{
    const Shader& shader = program.shader;
    code().source(shader.attempt.source);
    const auto freshIn = program.isFresh ? std::optional(phase()) : std::nullopt;
    CProgram::Dispatch dispatch{.pipeline = code().pipeline(shader.spirv, shader.entryPoint, shader.settings, freshIn),
                                .groups = groups,
                                .image = arguments.image ? arguments.image->variable() : QString()};
    for (const Buffer& each : arguments.buffers)
        dispatch.buffers << each.variable();
    code().addStep(phase(), QStringLiteral("%1(&%2, %3)")
                                .arg(isWaitedFor ? "runAndWait" : "enqueue",
                                     code().launch(dispatch, freshIn.value_or(Phase::Prepare)),
                                     CProgram::numbers({arguments.words.begin(), arguments.words.end()})));
    if (std::ranges::count(m_shaders, shader.entryPoint, &Shader::entryPoint) == 0)
        m_shaders << shader;
}

} // namespace clgauge::vulkan
