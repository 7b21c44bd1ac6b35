#include "core/runner/opencl/runtime/buildoptions.h"

namespace clgauge::opencl {

BuildOption::BuildOption(harness::Define define, const QString& value)
    : text(flag(define).text + u'=' + value)
{
}

BuildOption::BuildOption(harness::Define define, qint64 value)
    : BuildOption(define, QString::number(value))
{
}

BuildOption::BuildOption(const harness::Shape& shape)
    : BuildOption(harness::Define("GROUP"), shape.groupSize)
{
    for (const auto& [define, value] : shape.defines.asKeyValueRange())
        text += u' ' + BuildOption(define, value).text;
}

BuildOption BuildOption::flag(harness::Define define)
{
    BuildOption options;
    options.text = "-D" + QString::fromLatin1(define.name.data(), std::ssize(define.name));
    return options;
}

BuildOption BuildOption::language(const QString& standard)
{
    BuildOption options;
    options.text = "-cl-std=" + standard;
    return options;
}

} // namespace clgauge::opencl
