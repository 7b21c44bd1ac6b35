#include "core/runner/opencl/suite/correctness/running/calls.h"

#include <QRegularExpression>

namespace clgauge::opencl {
namespace {

using conformance::Layout;

bool isIdentifier(const QString& name)
{
    static const QRegularExpression identifier(QRegularExpression::anchoredPattern("[\\w#]+"));
    return identifier.match(name).hasMatch();
}

// "pow(float3)", "ldexp(float, int)", "x + y (float)"
QString labelOf(const Function& function, const QString& width, unsigned scalarArguments, const QString& remark)
{
    QStringList types;
    for (qsizetype i = 0; i < function.arguments.size(); ++i) {
        const auto [type, lanes] = function.arguments[i];
        types << typeText(type, lanes) + ((scalarArguments >> i & 1) ? QString() : width);
    }
    if (types.count(types.value(0)) == types.size())
        types = types.mid(0, 1);
    if (!remark.isEmpty())
        types << remark;
    const QString name = QString(function.name).replace(u'#', width);
    return types.isEmpty() ? name : name + (isIdentifier(function.name) ? "(" : " (") + types.join(", ") + u')';
}

QString plainStatement(const Function& function)
{
    const QString arguments = QStringList{"x", "y", "z", "w"}.first(function.arguments.size()).join(", ");
    if (!isIdentifier(function.name) || arguments.isEmpty())
        return QStringLiteral("*r = %1;").arg(function.name);
    const bool hasPointer = function.results.size() > 1;
    return QLatin1String(hasPointer ? "$S t;\n*r = %1(%2, &t);\n*s = t;" : "*r = %1(%2);")
        .arg(function.name, arguments);
}

QString codeOf(const Layout& layout, const QString& statement)
{
    QString code;
    for (qsizetype i = 0; i < layout.arguments.size(); ++i) {
        const Layout::Slot& slot = layout.arguments[i];
        const char* pattern = slot.lead > 0 ? "__global const %1* %2 = (__global const %1*)(in + %3 * i + %4);\n"
                                            : "const %1 %2 = *(__global const %1*)(in + %3 * i + %4);\n";
        code += QLatin1String(pattern).arg(typeText(slot.type, slot.lead > 0 ? 1 : slot.lanes),
                                           QStringView(u"xyzw").mid(i, 1), QString::number(layout.inputBytes),
                                           QString::number(slot.offset));
    }
    // A statement that writes an image has no use for them.
    for (qsizetype i = 0; i < layout.results.size() && !statement.startsWith("write_image"); ++i) {
        const Layout::Slot& slot = layout.results[i];
        code += QStringLiteral("__global %1* %2 = (__global %1*)(out + %3 * i + %4);\n")
                    .arg(typeText(slot.type, slot.lead > 0 ? 1 : slot.lanes), QStringView(u"rs").mid(i, 1),
                         QString::number(layout.outputBytes), QString::number(slot.offset));
    }
    const auto typeOf = [](const Layout::Slot& slot) { return typeText(slot.type, slot.lanes); };
    code += statement;
    if (!layout.arguments.isEmpty())
        code.replace("$X", typeOf(layout.arguments.first()));
    return code.replace("$R", typeOf(layout.results.first())).replace("$S", typeOf(layout.results.last()));
}

} // namespace

QString typeText(Type type, int lanes)
{
    return nameOf(type) + (lanes > 1 ? QString::number(lanes) : QString());
}

QList<Spelling> atWidths(const Function& function, const QList<int>& widths)
{
    if (function.form == Function::Form::Scalar)
        return {{}};
    QList<Spelling> spellings;
    for (const int width : widths) {
        if (width > 1 || function.form == Function::Form::AnyWidth)
            spellings << Spelling{{width}};
    }
    return spellings;
}

QList<int> someWidths(qsizetype turn)
{
    return {1, 3, 2 << (turn % 4)};
}

Check checkOf(const Function& function, const Profile& profile, const QList<Spelling>& spellings)
{
    static const Frame plain = Frame::of("calls");
    static const Frame withLocalMemory = Frame::of("callsWithLocalMemory");
    Check check{labelOf(function, function.form == Function::Form::Vector ? "n" : "", 0, {})};
    QList<std::pair<QString, Layout>> layouts;
    for (const auto& [overload, statement, remark] : spellings) {
        const QString width = overload.width > 1 ? QString::number(overload.width) : QString();
        layouts.append({labelOf(function, width, overload.scalarArguments, remark), Layout(function, overload)});
        check.cases.append({statement.contains("own") ? withLocalMemory : plain,
                            codeOf(layouts.last().second, statement.isEmpty() ? plainStatement(function) : statement)
                                .replace(u'#', width)});
    }
    check.launches = [function, profile, layouts] {
        const auto table = std::make_shared<const conformance::Table>(conformance::Table::of(function, profile));
        QList<Launch> launches;
        for (qsizetype i = 0; i < layouts.size() && table->rowCount() > 0; ++i)
            launches.append({i, trialOf(layouts[i].first, layouts[i].second, table)});
        return launches;
    };
    return check;
}

} // namespace clgauge::opencl
