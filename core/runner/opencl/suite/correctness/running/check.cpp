#include "core/runner/opencl/suite/correctness/running/check.h"

#include "core/runner/opencl/runtime/program.h"

namespace clgauge::opencl {

Frame Frame::of(const QString& part, const QString& name, const QList<std::pair<QString, QString>>& blanks)
{
    Frame frame{name.isEmpty() ? part : name, kernelPart("frames.cl", part)};
    frame.source.replace("NAME", frame.name);
    for (const auto& [blank, text] : blanks)
        frame.source.replace(blank, text);
    return frame;
}

QString kernelPart(const QString& file, const QString& name)
{
    const QString marker = QStringLiteral("\n// == ");
    return kernelSource(file).section(marker + name + u'\n', 1).section(marker, 0, 0);
}

CheckSource::CheckSource(const QString& prologue, std::span<const Check> checks)
{
    QStringList parts{prologue};
    QMap<QString, QString> frames;
    for (const Check& check : checks) {
        if (!check.definitions.isEmpty() && !parts.contains(check.definitions))
            parts << check.definitions;
        for (const Case& each : check.cases) {
            frames.insert(each.frame.name, each.frame.source);
            if (QStringList& codes = m_codes[each.frame.name]; !codes.contains(each.code))
                codes << each.code;
        }
    }
    for (const auto& [name, codes] : m_codes.asKeyValueRange()) {
        QString cases;
        for (qsizetype number = 0; number < codes.size(); ++number)
            cases += QStringLiteral("    case %1: {\n        %2\n    } break;\n")
                         .arg(number)
                         .arg(QString(codes[number]).replace(u'\n', "\n        "));
        parts << frames[name].replace("// CASES", cases.trimmed());
    }
    m_text = parts.join(u'\n');
}

int CheckSource::numberOf(const Case& wanted) const
{
    return static_cast<int>(m_codes[wanted.frame.name].indexOf(wanted.code));
}

} // namespace clgauge::opencl
