#include "core/runner/vulkan/runtime/session.h"

namespace clgauge::vulkan {
namespace {

struct PipelineCode {
    KernelCode facts;
    QByteArray text;
};

// Drivers list their forms of the code in the order in which they made them.
void takeLastForm(PipelineCode& code, vk::Device device, const vk::PipelineExecutableInfoKHR& executable)
{
    auto forms = device.getPipelineExecutableInternalRepresentationsKHR(executable);
    if (forms.empty() || !forms.back().isText)
        return;
    const bool isAssembly = QString(forms.back().name.data()).contains(u"assembly", Qt::CaseInsensitive);
    QByteArray text(static_cast<qsizetype>(forms.back().dataSize), '\0');
    forms.back().pData = text.data();
    auto count = static_cast<std::uint32_t>(forms.size());
    if (device.getPipelineExecutableInternalRepresentationsKHR(&executable, &count, forms.data())
            != vk::Result::eSuccess
        || text.startsWith('\0') || text.isEmpty())
        return;
    code.text = text.constData();
    code.facts.hash = shortHash(code.text);
    // Where its LLVM is too old for the chip, RADV gives its compiler's own notation under the same name.
    code.facts.isMachineCode = isAssembly && !code.text.startsWith("Shader disassembly is not supported");
}

// From a pipeline of its own, since asking for all this may keep a driver from caching the measured one.
PipelineCode codeOf(const Session& session, const Shader& shader)
{
    const Program program =
        session.pipelines().build(shader, vk::PipelineCreateFlagBits::eCaptureStatisticsKHR
                                              | vk::PipelineCreateFlagBits::eCaptureInternalRepresentationsKHR);
    const vk::Device device = *session.device().handle;
    const vk::PipelineExecutableInfoKHR executable{.pipeline = **program.pipeline};
    PipelineCode code{
        {.name = shader.entryPoint, .inputHash = shortHash(shader.spirv + shader.attempt.options.toUtf8())}};
    if (device.getPipelineExecutablePropertiesKHR({.pipeline = executable.pipeline}).empty())
        return code;

    for (const vk::PipelineExecutableStatisticKHR& statistic : device.getPipelineExecutableStatisticsKHR(executable)) {
        using enum vk::PipelineExecutableStatisticFormatKHR;
        if (statistic.format == eInt64 || statistic.format == eUint64)
            code.facts.takeStatistic(statistic.name.data(), statistic.value.i64);
    }
    takeLastForm(code, device, executable);
    return code;
}

} // namespace

protocol::Inspected Session::inspect(const harness::Rehearsal<Session>& rehearsal)
{
    Transcript transcript;
    rehearse(transcript, [&] { transcript.rehearse(rehearsal, *this); });

    protocol::Inspected inspected;
    transcript.attachTo(inspected);
    for (const Shader& shader : transcript.shaders()) {
        const QString name = shader.entryPoint;
        inspected.attach(name + ".comp", CodeFile::Kind::Input,
                         (shader.attempt.source + "\n// Built with " + shader.attempt.options + u'\n').toUtf8());
        inspected.attach(name + ".spv", CodeFile::Kind::Input, shader.spirv);
        if (!rehearsal.asksDriver || !m_facts.info.features.executables.pipelineExecutableInfo)
            continue;
        harness::failureIn(this, [&] {
            const PipelineCode code = codeOf(*this, shader);
            inspected.record.kernels << code.facts;
            if (code.text.isEmpty())
                return;
            inspected.attach(name + ".txt", CodeFile::Kind::Text, code.text);
            if (!m_isCodeSteady)
                m_isCodeSteady = codeOf(*this, shader).text == code.text;
        });
    }
    inspected.record.isSteady = m_isCodeSteady.value_or(false);
    return inspected;
}

} // namespace clgauge::vulkan
