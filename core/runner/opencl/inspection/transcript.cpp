#include "core/runner/opencl/inspection/transcript.h"

#include "core/reproducer/literals.h"

namespace clgauge::opencl {

using reproducer::CProgram, reproducer::stringLiteral;

Transcript::Transcript(cl::Context context)
    : problems::Transcript(Api::OpenCl)
    , m_context(std::move(context))
{
}

cl::Buffer Transcript::buffer(qint64 bytes)
{
    return standIn(code().buffer(bytes));
}

cl::Buffer Transcript::image(const cl::ImageFormat& format, qint64 width, qint64 height, const cl::Buffer& pixels)
{
    const QString region = "(size_t[])" + reproducer::sizesLiteral({width, height, 1});
    const QString image = code().make(
        "cl_mem", "image",
        QStringLiteral("makeImage(CL_MEM_OBJECT_IMAGE2D, CL_MEM_READ_ONLY, (cl_image_format){0x%1, 0x%2}, %3)")
            .arg(format.image_channel_order, 0, 16)
            .arg(format.image_channel_data_type, 0, 16)
            .arg(region));
    code().addStep(phase(),
                   QStringLiteral("CALL(clEnqueueCopyBufferToImage(queue, %1, %2, 0, origin, %3, 0, NULL, NULL))")
                       .arg(variableOf(pixels), image, region));
    return standIn(image);
}

void Transcript::launch(const Program& program, const QString& kernel, const Range& range,
                        const QList<KernelArgument>& arguments, const cl::CommandQueue* waitedFor)
{
    CProgram::KernelCall call{variableOf(program), kernel, range.global, range.local};
    for (const KernelArgument& argument : arguments) {
        call.arguments << (argument.memory() ? CProgram::value("cl_mem", variableOf(argument.memory))
                                             : CProgram::value(argument.type.nameInC(), argument.text));
    }
    const QString launch = code().launch(call, program.isFresh ? phase() : Phase::Prepare);
    code().addStep(phase(), QString(waitedFor ? "runAndWait(&%1)" : "enqueue(&%1, NULL)").arg(launch));

    if (waitedFor && (waitedFor->getInfo<CL_QUEUE_PROPERTIES>() & CL_QUEUE_PROFILING_ENABLE) != 0)
        timeDispatches();
    if (phase() == Phase::Launch && std::ranges::count(m_timed, kernel, &TimedKernel::name) == 0)
        m_timed.append({program, kernel});
}

cl::Buffer Transcript::standIn(const QString& variable)
{
    return m_standIns.emplace_back(cl::Buffer(m_context, CL_MEM_READ_WRITE, sizeof(cl_uint)), variable).first;
}

QString Transcript::variableOf(const cl::Memory& memory) const
{
    const auto found =
        std::ranges::find_if(m_standIns, [&](const auto& standIn) { return standIn.first() == memory(); });
    if (found == m_standIns.end())
        throw cl::Error(CL_INVALID_MEM_OBJECT, "Transcript");
    return found->second;
}

QString Transcript::variableOf(const Program& program)
{
    const QString arguments = code().source(program.attempt.source) + ", " + stringLiteral(program.attempt.options);
    if (program.isFresh) {
        code().include("opencl/afresh");
        return code().make("cl_program", "program", "buildAfresh(" + arguments + u')', phase());
    }
    QString variable = code().make("cl_program", "program", "build(" + arguments + u')');
    if (program.edits.isEmpty())
        return variable;
    QString edits;
    for (const auto& [from, to] : program.edits)
        edits += stringLiteral(from) + ", " + stringLiteral(to) + ", ";
    code().include("opencl/edit");
    return code().make("cl_program", "program",
                       QStringLiteral("edit(%1, (const char*[]){%2NULL})").arg(variable, edits));
}

} // namespace clgauge::opencl
