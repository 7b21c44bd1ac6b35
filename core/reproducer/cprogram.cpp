#include "core/reproducer/cprogram.h"

#include "core/platform/filecontent.h"
#include "core/reproducer/literals.h"

namespace clgauge::reproducer {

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
    QString name = newVariable("cl_mem", "buffer");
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

QByteArray headed(const QByteArray& body, const DeviceDescription& device, const QString& report)
{
    return QStringLiteral(
               R"(// One test of clgauge, written out from what it asked of the driver. It needs nothing but OpenCL:
//
//     cc reproduce.c -lOpenCL -lm && ./a.out [DEVICE]
//
// DEVICE is a number from the list that it prints, or part of a device's or platform's name. It exits with 0 if the
// results are right, with 1 if one is wrong or the driver fails, and with 2 if it cannot be tried.
// The kernel and its launch are further down, under "THE TEST".

const char reported[] =
    %1;
const char reportedDevice[] = %2;
const char reportedPlatform[] = %3;
)")
               .arg(stringLiteral(report), stringLiteral(device.name), stringLiteral(device.platform))
               .toUtf8()
           + body;
}

} // namespace clgauge::reproducer
