#include "core/reproducer/cprogram.h"

#include "core/platform/filecontent.h"
#include "core/reproducer/literals.h"

namespace clgauge::reproducer {

CProgram::CProgram(Api api)
    : m_parts{"common", idOf(api) + "/device", idOf(api) + "/memory"}
{
    if (api == Api::Vulkan)
        include("vulkan/pipeline");
}

QString CProgram::numbers(const QList<qint64>& pushConstants)
{
    QStringList words;
    for (const qint64 word : pushConstants)
        words << QString::number(word);
    return "NUMBERS(" + (words.isEmpty() ? QStringLiteral("0") : words.join(u", ")) + u')';
}

QString CProgram::value(const QString& type, const QString& expression)
{
    return QStringLiteral("VALUE(%1, %2)").arg(type, expression);
}

void CProgram::include(const QString& part)
{
    if (!m_parts.contains(part))
        m_parts << part;
}

void CProgram::define(const QString& type, const QString& name, const QString& expression)
{
    m_constants += QStringLiteral("%1 const %2 = %3;\n").arg(type, name, expression);
}

void CProgram::addStep(Phase phase, const QString& statement)
{
    QList<Step>& steps = m_steps[phase];
    if (!steps.isEmpty() && steps.last().statement == statement)
        ++steps.last().times;
    else
        steps << Step{statement};
}

QString CProgram::make(const QString& type, const QString& stem, const QString& expression, Phase phase)
{
    if (!m_variables.contains(expression)) {
        m_variables.insert(expression, newVariable(type, stem));
        addStep(phase, m_variables[expression] + " = " + expression);
    }
    return m_variables[expression];
}

QString CProgram::source(const QString& text)
{
    const QString literal = stringLiteral(text);
    if (!m_variables.contains(literal)) {
        m_variables.insert(literal, "source" + QString::number(m_counts["source"]++));
        m_sources += "const char " + m_variables[literal] + "[] =\n    " + literal + ";\n\n";
    }
    return m_variables[literal];
}

QString CProgram::data(QByteArrayView bytes)
{
    QString& name = m_dataVariables[bytes.toByteArray()];
    if (name.isEmpty()) {
        const QString packed = "packed" + QString::number(m_counts["data"]);
        m_declarations << "extern const Stretch " + packed + "[];";
        m_data += "\nconst Stretch " + packed + "[] = " + stretchesLiteral(bytes) + ";\n";
        name = make("Data", "data", QStringLiteral("unpack(%1, %2)").arg(packed).arg(bytes.size()));
    }
    return name;
}

QString CProgram::buffer(qint64 bytes)
{
    QString name = newVariable("Buffer", "buffer");
    addStep(Phase::Prepare, QStringLiteral("%1 = makeBuffer(%2)").arg(name).arg(bytes));
    return name;
}

QString CProgram::launch(const KernelCall& call, Phase phase)
{
    return make("Launch", "launch",
                QStringLiteral("setUp(%1, %2, (Launch){.global = %3, .local = %4},\n        (Argument[]){%5})")
                    .arg(call.program, stringLiteral(call.kernel), sizesLiteral(call.global), sizesLiteral(call.local),
                         (call.arguments + QStringList{"{0}"}).join(u", ")),
                phase);
}

QString CProgram::pipeline(const QByteArray& spirv, const QString& entry, const ShaderSettings& settings,
                           std::optional<Phase> freshIn)
{
    QString constants;
    for (const auto& [id, number] : settings.constants)
        constants += sizesLiteral({id, number}) + ", ";
    return make("VkPipeline", "pipeline",
                QStringLiteral("build(%1, %2, %3, %4, %5, (Constant[]){%6{0}})")
                    .arg(freshIn ? "afresh(" + data(spirv) + u')' : data(spirv), stringLiteral(entry),
                         QString::number(settings.needsFullSubgroups), QString::number(settings.subgroupSize),
                         QString::number(settings.constants.size()), constants),
                freshIn.value_or(Phase::Prepare));
}

QString CProgram::launch(const Dispatch& dispatch, Phase phase)
{
    return make("Launch", "launch",
                QStringLiteral("setUp((Launch){%1, .groups = %2, .buffers = {%3}%4})")
                    .arg(dispatch.pipeline, sizesLiteral(dispatch.groups), dispatch.buffers.join(u", "),
                         dispatch.image.isEmpty() ? QString() : ", .image = " + dispatch.image),
                phase);
}

QByteArray CProgram::body() const
{
    QString text = m_constants;
    for (const QString& part : m_parts)
        text += u'\n' + QString::fromUtf8(readFile(":/reproducer/" + part + ".c"));
    text += "\n// THE TEST\n\n" + m_sources + m_declarations.join(u'\n') + u'\n';
    for (const Phase phase : {Phase::Prepare, Phase::Reset, Phase::Launch, Phase::Check})
        text += functionOf(phase);
    return (text + m_data).toUtf8();
}

QString CProgram::newVariable(const QString& type, const QString& stem)
{
    QString name = stem + QString::number(m_counts[stem]++);
    m_declarations << type + u' ' + name + u';';
    return name;
}

QString CProgram::functionOf(Phase phase) const
{
    constexpr std::array names{"prepare", "reset", "launch", "check"};
    QString text = QStringLiteral("\nvoid %1(void)\n{\n").arg(names.at(static_cast<std::size_t>(phase)));
    for (const Step& step : m_steps.value(phase)) {
        if (step.times > 1)
            text += QStringLiteral("    for (int i = 0; i < %1; ++i)\n    ").arg(step.times);
        text += "    " + step.statement + ";\n";
    }
    return text + "}\n";
}

QString buildCommand(Api api)
{
    return QStringLiteral("cc %1 -l%2 -lm").arg(fileName, api == Api::Vulkan ? "vulkan" : "OpenCL");
}

QByteArray headed(const QByteArray& body, const DeviceDescription& device, Api api, const QString& report)
{
    return QStringLiteral(
               R"(// One test of clgauge, written out from what it asked of the driver. It needs nothing but %4:
//
//     %5 && ./a.out [DEVICE]
//
// DEVICE is a number from the list that it prints, or part of a device's or platform's name. It exits with 0 if the
// results are right, with 1 if one is wrong or the driver fails, and with 2 if it cannot be tried.
// The kernel and its launch are further down, under "THE TEST".

const char reported[] =
    %1;
const char reportedDevice[] = %2;
const char reportedPlatform[] = %3;
)")
               .arg(stringLiteral(report), stringLiteral(device.name), stringLiteral(device.platform), displayName(api),
                    buildCommand(api))
               .toUtf8()
           + body;
}

} // namespace clgauge::reproducer
