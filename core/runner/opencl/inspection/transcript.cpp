#include "core/runner/opencl/inspection/transcript.h"

#include "core/reproducer/literals.h"

#include <cstring>

namespace clgauge::opencl {

using reproducer::CProgram, reproducer::stringLiteral;

Transcript::Transcript(cl::Context context)
    : m_context(std::move(context))
{
}

cl::Buffer Transcript::buffer(qint64 bytes)
{
    return standIn(m_code.buffer(bytes));
}

cl::Buffer Transcript::image(const cl::ImageFormat& format, qint64 width, qint64 height, const cl::Buffer& pixels)
{
    const QString region = "(size_t[])" + reproducer::sizesLiteral({width, height, 1});
    const QString image = m_code.make(
        "cl_mem", "image",
        QStringLiteral("makeImage(CL_MEM_OBJECT_IMAGE2D, CL_MEM_READ_ONLY, (cl_image_format){0x%1, 0x%2}, %3)")
            .arg(format.image_channel_order, 0, 16)
            .arg(format.image_channel_data_type, 0, 16)
            .arg(region));
    m_code.addStep(m_phase,
                   QStringLiteral("CALL(clEnqueueCopyBufferToImage(queue, %1, %2, 0, origin, %3, 0, NULL, NULL))")
                       .arg(variableOf(pixels), image, region));
    return standIn(image);
}

void Transcript::fill(const cl::Buffer& buffer, qint64 bytes, QByteArrayView period)
{
    m_code.addStep(m_phase,
                   QStringLiteral("fill(%1, %2, %3)").arg(variableOf(buffer)).arg(bytes).arg(m_code.data(period)));
}

void Transcript::read(const cl::Buffer& buffer, qint64 offset, void* target, qint64 bytes)
{
    const auto mark = static_cast<char>('A' + m_fetches.size() % 32);
    std::memset(target, mark, bytes);
    m_fetches.prepend({variableOf(buffer), offset, target, mark});
}

void Transcript::launch(const Program& program, const QString& kernel, const Range& range,
                        const QList<KernelArgument>& arguments, const cl::CommandQueue* waitedFor)
{
    CProgram::KernelCall call{variableOf(program), kernel, range.global, range.local};
    for (const KernelArgument& argument : arguments) {
        call.arguments << (argument.memory() ? CProgram::value("cl_mem", variableOf(argument.memory))
                                             : CProgram::value(argument.type.nameInC(), argument.text));
    }
    const QString launch = m_code.launch(call, program.isFresh ? m_phase : Phase::Prepare);
    m_code.addStep(m_phase, QString(waitedFor ? "runAndWait(&%1)" : "enqueue(&%1, NULL)").arg(launch));

    m_timesDispatch |= waitedFor && (waitedFor->getInfo<CL_QUEUE_PROPERTIES>() & CL_QUEUE_PROFILING_ENABLE) != 0;
    if (m_phase == Phase::Launch && std::ranges::count(m_timed, kernel, &TimedKernel::name) == 0)
        m_timed.append({program, kernel});
}

void Transcript::note(const problems::Demand& demand)
{
    // What the host has worked out from its findings is no part of any buffer.
    const Fetch* fetch = fetchOf(demand.found);
    if (!fetch)
        return;
    m_hasCheck |= m_phase == Phase::Check;
    const QString output = QStringLiteral("(Output){%1, %2, &as_%3, %4, %5}")
                               .arg(stringLiteral(demand.name), fetch->buffer, demand.found.type.nameInC())
                               .arg(fetch->offset / demand.found.type.bytes)
                               .arg(demand.count);
    if (fetchOf(demand.lowest))
        return m_code.addStep(m_phase, QStringLiteral("expectRepeats(%1, %2)").arg(output).arg(demand.lowest.count()));
    const QString lowest = m_code.data(demand.lowest.bytes);
    const bool isRange = demand.highest.bytes.data() != demand.lowest.bytes.data();
    m_code.addStep(m_phase, QStringLiteral("expect(%1, &as_%2, %3, %4, %5)")
                                .arg(output, demand.lowest.type.nameInC(), lowest,
                                     isRange ? m_code.data(demand.highest.bytes) : lowest,
                                     QString::number(demand.tolerance, 'g', QLocale::FloatingPointShortest)));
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
    const QString arguments = m_code.source(program.attempt.source) + ", " + stringLiteral(program.attempt.options);
    if (program.isFresh) {
        m_code.include("afresh");
        return m_code.make("cl_program", "program", "buildAfresh(" + arguments + u')', m_phase);
    }
    QString variable = m_code.make("cl_program", "program", "build(" + arguments + u')');
    if (program.edits.isEmpty())
        return variable;
    QString edits;
    for (const auto& [from, to] : program.edits)
        edits += stringLiteral(from) + ", " + stringLiteral(to) + ", ";
    m_code.include("edit");
    return m_code.make("cl_program", "program",
                       QStringLiteral("edit(%1, (const char*[]){%2NULL})").arg(variable, edits));
}

const Transcript::Fetch* Transcript::fetchOf(const reproducer::Numbers& numbers) const
{
    // The place alone would not do, since other numbers may have been given it since.
    const auto found = std::ranges::find_if(m_fetches, [&](const Fetch& fetch) {
        return fetch.target == numbers.bytes.data()
               && numbers.bytes.startsWith(QByteArray(numbers.type.bytes, fetch.mark))
               && numbers.bytes.endsWith(fetch.mark);
    });
    return found == m_fetches.end() ? nullptr : &*found;
}

} // namespace clgauge::opencl
