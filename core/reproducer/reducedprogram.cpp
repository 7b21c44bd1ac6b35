#include "core/reproducer/reducedprogram.h"

#include "core/reproducer/cprogram.h"
#include "core/reproducer/literals.h"

namespace clgauge::reproducer {
namespace {

using enum CProgram::Phase;

QString filledBuffer(CProgram& program, const QByteArray& start, qint64 bytes)
{
    bytes = std::max<qint64>({bytes, start.size(), 1});
    QString buffer = program.buffer(bytes);
    const auto fill = [&](qint64 length, const QByteArray& data) {
        program.addStep(Prepare, QStringLiteral("fill(%1, %2, %3)").arg(buffer).arg(length).arg(program.data(data)));
    };
    if (bytes > start.size())
        fill(bytes, QByteArray(4096, 0));
    if (!start.isEmpty())
        fill(start.size(), start);
    return buffer;
}

QString regionOf(const ReducedImage& image)
{
    return "(size_t[3])" + sizesLiteral(image.region);
}

QString filledImage(CProgram& program, const ReducedImage& image)
{
    QString name = program.make("cl_mem", "image",
                                QStringLiteral("makeImage(0x%1, %2, (cl_image_format){0x%3, 0x%4}, %5)")
                                    .arg(static_cast<uint>(image.type), 0, 16)
                                    .arg(image.isWritten ? "CL_MEM_WRITE_ONLY" : "CL_MEM_READ_ONLY")
                                    .arg(static_cast<uint>(image.channelOrder), 0, 16)
                                    .arg(static_cast<uint>(image.channelType), 0, 16)
                                    .arg(regionOf(image)));
    program.addStep(
        Prepare,
        QStringLiteral("CALL(clEnqueueWriteImage(queue, %1, CL_TRUE, origin, (%2), 0, 0, %3.bytes, 0, NULL, NULL))")
            .arg(name, regionOf(image), program.data(image.pixels)));
    return name;
}

QString samplerOf(CProgram& program, const ReducedSampler& sampler)
{
    return program.make("cl_sampler", "sampler",
                        QStringLiteral("clCreateSampler(context, %1, 0x%2, 0x%3, NULL)")
                            .arg(sampler.isNormalized ? "CL_TRUE" : "CL_FALSE")
                            .arg(static_cast<uint>(sampler.addressing), 0, 16)
                            .arg(static_cast<uint>(sampler.filter), 0, 16));
}

void require(CProgram& program, const QString& output, const Expectation& expectation, const QString& otherwise)
{
    QString ranges;
    for (const BitRange& range : expectation.accepted)
        ranges += QStringLiteral("{0x%1u, 0x%2u}, ").arg(range.low, 0, 16).arg(range.high, 0, 16);
    program.addStep(Check, QStringLiteral("if (!holds(%1, %2, %3, %4, %5, (BitRange[]){%6{0}}))\n        QUIT(%7)")
                               .arg(output)
                               .arg(expectation.offset)
                               .arg(std::clamp(expectation.bytes, 1, 8))
                               .arg(expectation.terms)
                               .arg(expectation.accepted.size())
                               .arg(ranges, otherwise));
}

// These two give the expression that fetches the results.
QString addKernel(CProgram& program, const ReducedCase& reduced)
{
    const QString built = program.make(
        "cl_program", "program",
        QStringLiteral("build(%1, %2)").arg(program.source(reduced.source), stringLiteral(reduced.options)));
    if (reduced.kernel.isEmpty())
        return {};

    const QString input = filledBuffer(program, reduced.input, 0);
    const QString output = filledBuffer(program, reduced.output, reduced.outputBytes);
    QStringList arguments{CProgram::value("cl_mem", input), CProgram::value("cl_mem", output),
                          CProgram::value("int32_t", "0")};
    QString fetch = QStringLiteral("fetch(%1, 0, %2)").arg(output).arg(reduced.outputBytes);
    if (const auto& image = reduced.image) {
        const QString name = filledImage(program, *image);
        arguments << CProgram::value("cl_mem", name);
        if (image->sampler)
            arguments << CProgram::value("cl_sampler", samplerOf(program, *image->sampler));
        if (image->isWritten)
            fetch = QStringLiteral("fetchImage(%1, %2, %3)").arg(name, regionOf(*image)).arg(image->pixels.size());
    }
    const QString launch = program.launch(
        CProgram::KernelCall{built, reduced.kernel, {reduced.globalSize}, {reduced.localSize}, arguments});
    program.addStep(Launch, QStringLiteral("runChecked(&%1)").arg(launch));
    return fetch;
}

QString addShader(CProgram& program, const ReducedCase& reduced, const ReducedShader& shader)
{
    program.source(reduced.source);
    const QString pipeline =
        program.pipeline(shader.spirv.unpacked().value_or(QByteArray(20, 0)), reduced.kernel, shader.settings);
    const auto inWords = [](qint64 bytes) { return bytes / 4 * 4 + 8; };
    const QString input = filledBuffer(program, reduced.input, inWords(reduced.input.size()));
    const QString output = filledBuffer(program, reduced.output, inWords(reduced.outputBytes));
    const QString launch =
        program.launch(CProgram::Dispatch{pipeline,
                                          {reduced.globalSize / std::max<qint64>(1, reduced.localSize), 1},
                                          {input, output, program.buffer(4 * reduced.globalSize)}});
    program.addStep(Launch, QStringLiteral("enqueue(&%1, %2)").arg(launch, CProgram::numbers(shader.pushConstants)));
    return QStringLiteral("fetch(%1, 0, %2)").arg(output).arg(reduced.outputBytes);
}

} // namespace

QByteArray bodyOf(const ReducedCase& reduced)
{
    CProgram program(reduced.shader ? Api::Vulkan : Api::OpenCl);
    program.include("reduced");
    program.define("int", "timesDispatch", "0");
    const QString fetch = reduced.shader ? addShader(program, reduced, *reduced.shader) : addKernel(program, reduced);
    if (fetch.isEmpty())
        return program.body();
    const QString results = program.make("Data", "results", fetch, Check);
    if (reduced.premise)
        require(program, results, *reduced.premise, R"(NOT_TRIED, "This device arranges the work differently.")");
    if (reduced.expectation)
        require(program, results, *reduced.expectation, R"(WRONG, "WRONG result.")");
    return program.body();
}

} // namespace clgauge::reproducer
