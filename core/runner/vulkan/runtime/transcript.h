#pragma once

#include "core/runner/problems/transcript.h"
#include "core/runner/vulkan/runtime/kernel.h"

namespace clgauge::vulkan {

class Transcript final : public problems::Transcript
{
public:
    Transcript();

    // These give stand-ins, which have no memory.
    Buffer buffer(qint64 bytes);
    Image image(vk::Format format, qint64 width, qint64 height, const Buffer& pixels);

    void launch(const Program& program, const QList<qint64>& groups, const Arguments& arguments, bool isWaitedFor);

    // Those that were launched, one for each entry point.
    const QList<Shader>& shaders() const { return m_shaders; }

private:
    QList<Shader> m_shaders;
};

} // namespace clgauge::vulkan
