#include "core/runner/opencl/runtime/program.h"

#include "core/model/notes/phrase.h"
#include "core/runner/harness/failure.h"
#include "core/runner/opencl/runtime/errors.h"

#include <QFile>

namespace clgauge::opencl {

QString kernelSource(const QString& file)
{
    QFile resource(QStringLiteral(":/kernels/") + file);
    if (!resource.open(QIODevice::ReadOnly))
        throw Failure(Status::Error,
                      SavedText(QStringLiteral("The kernel file %1 is not part of this build.").arg(file)));
    QString source;
    while (!resource.atEnd()) {
        const QString line = QString::fromUtf8(resource.readLine());
        source += line.startsWith(u"#include \"") ? kernelSource(line.section(u'"', 1, 1)) : line;
    }
    return source;
}

Program buildProgram(const cl::Context& context, const cl::Device& device, const Attempt& attempt)
{
    const cl::Program program(context, attempt.source.toStdString());
    const cl_int code = clBuildProgram(program(), 1, &device(), qUtf8Printable(attempt.options), nullptr, nullptr);
    if (code == CL_SUCCESS)
        return {program, attempt};

    throw Failure(Status::BuildFailed, SavedText(Phrase::BuildFailed, attempt.program, errorName(code)),
                  buildLogOf(program, device));
}

cl::Program buildBinary(const cl::Context& context, const cl::Device& device, const QByteArray& binary,
                        const QString& options)
{
    cl::Program program(context, {device}, cl::Program::Binaries{{binary.begin(), binary.end()}});
    program.build(qUtf8Printable(options));
    return program;
}

QByteArray binaryOf(const cl::Program& program)
{
    const std::vector<uchar> binary = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
    return QByteArrayView(binary).toByteArray();
}

QString buildLogOf(const cl::Program& program, const cl::Device& device)
{
    std::size_t size = 0;
    clGetProgramBuildInfo(program(), device(), CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
    std::string log(size, '\0');
    clGetProgramBuildInfo(program(), device(), CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
    return QString::fromUtf8(log.c_str()).trimmed();
}

} // namespace clgauge::opencl
