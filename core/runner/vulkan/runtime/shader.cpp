#include "core/runner/vulkan/runtime/shader.h"

#include "core/platform/filecontent.h"

#include <QFile>
#include <QRegularExpression>

namespace clgauge::vulkan {
namespace {

const QLatin1String shaderFolder(":/shaders/");

QString shaderSource(const QString& file)
{
    QStringList lines = QString::fromUtf8(readFile(shaderFolder + file)).split(u'\n');
    for (QString& line : lines) {
        if (line.startsWith(u"#include \""))
            line = shaderSource(line.section(u'"', 1, 1));
    }
    return lines.join(u'\n');
}

} // namespace

Constants::Constants(const harness::Shape& shape)
    : m_values(Constants().with(shape).m_values)
{
}

Constants Constants::with(const harness::Shape& shape) const
{
    Constants more = with(harness::Define("GROUP"), shape.groupSize);
    for (const auto& [define, value] : shape.defines.asKeyValueRange())
        more = more.with(define, value);
    return more;
}

Constants Constants::with(harness::Define define, const QString& value) const
{
    Constants more = *this;
    more.m_values.insert(QString::fromLatin1(define.name.data(), std::ssize(define.name)), value);
    return more;
}

Constants Constants::with(harness::Define define, qint64 value) const
{
    return with(define, QString::number(value));
}

bool Shader::exists(const QString& file)
{
    return QFile::exists(shaderFolder + file);
}

Shader Shader::of(const QString& file, const Constants& constants)
{
    Shader shader{.attempt = {.program = file, .source = shaderSource(file)},
                  .entryPoint = file.section(u'.', 0, 0).toLatin1(),
                  .groupSize = constants.values().value("GROUP", "1").toInt()};
    const QString& source = shader.attempt.source;
    QStringList options;

    // CMake names each module after its defines' values.
    static const QRegularExpression builtFor("// Built for (.*)");
    QString module = shader.entryPoint;
    for (const QString& choices : builtFor.match(source).captured(1).split(u' ', Qt::SkipEmptyParts)) {
        const QString name = choices.section(u'=', 0, 0);
        module += u'-' + constants.values().value(name);
        options << "-D" + name + u'=' + constants.values().value(name);
    }
    shader.spirv = readFile(shaderFolder + module + ".spv");

    static const QRegularExpression constant(R"(constant_id = (\d+)\) const \w+ (\w+))");
    for (const QRegularExpressionMatch& match : constant.globalMatch(source)) {
        const QString name = match.captured(2);
        if (!constants.values().contains(name))
            continue;
        shader.settings.constants.append({match.captured(1).toUInt(), constants.values()[name].toUInt()});
        shader.settings.needsFullSubgroups |= name == u"SUBGROUP";
        options << name + u'=' + constants.values()[name];
    }
    shader.settings.subgroupSize = constants.values().value(requiredSubgroup.name.data()).toInt();
    shader.attempt.options = options.join(u' ');
    return shader;
}

} // namespace clgauge::vulkan
