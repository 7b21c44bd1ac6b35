#include "tests/faults/layer.h"

#include <QRegularExpression>

// These change the source on its way in, so that the failure and its log come from the real compiler.
namespace clgauge::test::layer {
namespace {

constexpr auto brokenDouble = "injected_missing_double";

QString withoutDoubles(const QString& source)
{
    QString macros;
    for (const char* width : {"", "2", "3", "4", "8", "16"})
        macros += QStringLiteral("#define double%1 %2\n").arg(width, brokenDouble);
    return macros + "#line 1\n" + source;
}

QString withShortLoops(QString source)
{
    static const QRegularExpression countedLoop(R"((\bfor \([^;]*; \w+ < )([^;&|<]+);)");
    return source.replace(countedLoop, R"(\1(\2) - (\2) / 16;)");
}

QString withoutUnrolling(QString source)
{
    static const QRegularExpression unmarkedLoop(R"(^(?!#pragma unroll)(.*[^\\\n]\n+ +)for \()",
                                                 QRegularExpression::MultilineOption);
    // Matches may not overlap, so a loop right within another needs a second round.
    for (int round = 0; round < 2; ++round)
        source.replace(unmarkedLoop, R"(\1_Pragma("unroll 1") for ()");
    return source;
}

QString withWrongVectorShifts(QString source)
{
    if (!source.contains("<< 1) | ("))
        return source;
    return "#define SPOILED(x) ({ __typeof__(x) t = (x); if (vec_step(t) > 1) ((uint*)&t)[1] = 0; t; })\n#line 1\n"
           + source.replace("<< 1) | (", "<< 1) | SPOILED(");
}

QString rewritten(const QString& source)
{
    switch (fault()) {
    case Fault::ShortLoops:
        return withShortLoops(source);
    case Fault::NoUnrolling:
        return withoutUnrolling(source);
    case Fault::WrongVectorShift:
        return withWrongVectorShifts(source);
    default:
        return "#error injected fault\n" + source;
    }
}

QString damaged(const QString& source)
{
    if (!isAimedAt(source))
        return source;
    if (strikes(Fault::AbortInCompiler, source))
        std::abort();
    if (fault() == Fault::Miscompile && strikes("clCreateProgramWithSource"))
        return qEnvironmentVariable(variable::prelude) + "\n#line 1\n" + source;
    if (fault() == Fault::FailDoubleBuild)
        return withoutDoubles(source);
    const QString changed = rewritten(source);
    return changed != source && strikes("clCreateProgramWithSource") ? changed : source;
}

cl_program createDamagedProgram(cl_context context, cl_uint count, const char** strings, const size_t* lengths,
                                cl_int* code)
{
    QString source;
    for (cl_uint i = 0; i < count; ++i)
        source += QString::fromUtf8(strings[i], lengths && lengths[i] ? static_cast<qsizetype>(lengths[i]) : -1);
    const QByteArray text = damaged(source).toUtf8();
    const char* start = text.constData();
    return next().clCreateProgramWithSource(context, 1, &start, nullptr, code);
}

cl_int buildAndLogFailure(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                          void (*notify)(cl_program, void*), void* data)
{
    const cl_int code = next().clBuildProgram(program, count, devices, options, notify, data);
    if (code == CL_BUILD_PROGRAM_FAILURE)
        strikes("clBuildProgram");
    return code;
}

cl_int buildWithMoreOptions(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                            void (*notify)(cl_program, void*), void* data)
{
    const QByteArray all = QByteArray(options) + ' ' + qgetenv(variable::buildOptions);
    return next().clBuildProgram(program, count, devices, all.constData(), notify, data);
}

} // namespace

void hookBuilds(cl_icd_dispatch& calls)
{
    if (fault() == Fault::AbortInCompiler || fault() == Fault::FailBuild || fault() == Fault::FailDoubleBuild
        || fault() == Fault::ShortLoops || fault() == Fault::Miscompile || fault() == Fault::NoUnrolling
        || fault() == Fault::WrongVectorShift)
        calls.clCreateProgramWithSource = createDamagedProgram;
    if (fault() == Fault::FailDoubleBuild)
        calls.clBuildProgram = buildAndLogFailure;
    if (fault() == Fault::Miscompile)
        calls.clBuildProgram = buildWithMoreOptions;
}

} // namespace clgauge::test::layer
