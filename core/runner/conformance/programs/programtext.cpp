#include "core/runner/conformance/programs/programtext.h"

namespace clgauge::conformance {
namespace {

enum class Language { OpenClC, Glsl };

class ProgramPrinter
{
public:
    ProgramPrinter(const RandomProgram& program, Language language)
        : m_program(program)
        , m_isGlsl(language == Language::Glsl)
    {
    }

    QString typeName(bool isSigned = false) const
    {
        const Type type = integerType(bytesOf(m_program.type), isSigned);
        const QString lanes = m_program.lanes > 1 ? QString::number(m_program.lanes) : QString();
        if (!m_isGlsl)
            return nameOf(type) + lanes;
        return (isSigned ? "i" : "u") + QString(bytesOf(type) == 8 ? "64vec" : "vec") + lanes;
    }

    // Declares the variables, and then runs the program.
    QString statements() const
    {
        QString text = typeName() + " a = x, b = y, c = z, d = " + (m_isGlsl ? typeName() + "(1);\n" : "1;\n");
        for (const int variable : m_program.variables().mid(4))
            text += QStringLiteral("%1 %2 = %3 * x + (y ^ z);\n")
                        .arg(typeName(), variableName(variable))
                        .arg(2 * variable + 1);
        return text + textOf(m_program.body);
    }

    QString result() const
    {
        QString text = "a";
        for (const int variable : m_program.variables().mid(1))
            text += QStringLiteral(" + %1 * %2").arg(2 * variable + 1).arg(variableName(variable));
        return text;
    }

    QString selector(const std::vector<Bits>& lanes) const
    {
        QString text = m_isGlsl ? "." : ".s";
        for (const Bits lane : lanes)
            text += m_isGlsl ? QString(QStringView(u"xyzw")[static_cast<qsizetype>(lane)]) : QString::number(lane, 16);
        return text;
    }

private:
    static QString variableName(int variable)
    {
        return variable < 4 ? QString(QChar(u'a' + variable)) : u'v' + QString::number(variable);
    }

    QString textOf(const Expression& expression) const
    {
        switch (expression.kind) {
        case Expression::Kind::Variable:
            return variableName(expression.variable);
        case Expression::Kind::Swizzle:
            return variableName(expression.variable) + selector(expression.lanes);
        case Expression::Kind::Constant:
            return constantOf(expression.lanes);
        case Expression::Kind::Operation:
            break;
        }
        // A cast of a vector would convert it, which OpenCL C forbids.
        const QString keepsBits = m_isGlsl || m_program.lanes == 1 ? "" : "as_";
        return QString(m_isGlsl ? expression.operation->inGlsl : expression.operation->text)
            .replace(u'U', keepsBits + typeName())
            .replace(u'S', keepsBits + typeName(true))
            .replace(u'B', QString::number(bitCountOf(m_program.type) - 1) + u'u')
            .arg(textOf(expression.operands[0]), textOf(expression.operands[1]));
    }

    QString constantOf(const std::vector<Bits>& lanes) const
    {
        QStringList values;
        for (const Bits value : lanes)
            values << QStringLiteral("0x%1%2").arg(value, 0, 16).arg(m_program.type == Type::ULong ? "ul" : "u");
        if (m_program.lanes == 1)
            return values.first();
        return QLatin1String(m_isGlsl ? "%1(%2)" : "((%1)(%2))").arg(typeName(), values.join(", "));
    }

    QString textOf(const Statement& statement) const
    {
        const QString value = textOf(statement.value);
        const QString first = m_program.lanes == 1 ? value : value + selector({0});
        const QString target = variableName(statement.target);
        switch (statement.kind) {
        case Statement::Kind::Add:
            return QStringLiteral("%1 += %2;").arg(target, value);
        case Statement::Kind::Loop:
            return QLatin1String(m_isGlsl ? "for (int n = int(%1 & 3); n > 0; --n) %2"
                                          : "for (int n = %1 & 3; n > 0; --n) %2")
                .arg(first, braced(statement.body));
        case Statement::Kind::Branch:
            return QLatin1String(m_isGlsl ? "if ((%1 & 4) != 0) %2 else %3" : "if (%1 & 4) %2 else %3")
                .arg(first, braced(statement.body), braced(statement.otherwise));
        case Statement::Kind::FlipLane:
            return QStringLiteral("%1%2 ^= %3;").arg(target, selector({static_cast<Bits>(statement.number)}), first);
        case Statement::Kind::Exchange:
            return QStringLiteral("room[%1] = %2;\n%3;\n%4 += room[(%1 ^ %5) % %6];\n%3;")
                .arg(m_isGlsl ? "localIndex" : "get_local_id(0)", value,
                     m_isGlsl ? "barrier()" : "barrier(CLK_LOCAL_MEM_FENCE)", target, QString::number(statement.number),
                     m_isGlsl ? "GROUP" : "get_local_size(0)");
        case Statement::Kind::Rounds:
            break;
        }
        return "for (uint turn = 0; turn < rounds; ++turn) " + braced(statement.body);
    }

    QString textOf(const std::vector<Statement>& block) const
    {
        QStringList lines;
        for (const Statement& statement : block)
            lines << textOf(statement);
        return lines.join(u'\n');
    }

    QString braced(const std::vector<Statement>& block) const
    {
        return "{\n    " + textOf(block).replace(u'\n', "\n    ") + "\n}";
    }

    const RandomProgram& m_program;
    bool m_isGlsl;
};

} // namespace

QString inOpenClC(const RandomProgram& program)
{
    const ProgramPrinter printer(program, Language::OpenClC);
    return printer.statements() + "\n*r = " + printer.result() + u';';
}

QString inGlsl(const RandomProgram& program)
{
    const ProgramPrinter printer(program, Language::Glsl);
    return QStringLiteral("#version 450\n#extension GL_GOOGLE_include_directive : require\n#define T %1\n#define LANES "
                          "%2\n#define BITS %3\n#include \"generated.glsl\"\n\nT program(const T x, const T y, const T "
                          "z, const uint rounds)\n{\n    %4\n    return %5;\n}\n")
        .arg(printer.typeName(), QString::number(program.lanes), QString::number(bitCountOf(program.type)),
             printer.statements().replace(u'\n', "\n    "), printer.result());
}

} // namespace clgauge::conformance
