#include "core/report/command.h"

#include "core/report/anonymizer.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clgauge {
namespace {

// --device matches any part of a name, so a name with control characters is given up to the first. Nor are the
// versions given that Mesa adds to it, which the next update changes.
QString matchableName(const QString& name)
{
    static const QRegularExpression printable(QStringLiteral("[^\\p{C}\\s][^\\p{C}]{0,99}"));
    static const QRegularExpression versions(R"( \([^()]*(LLVM|DRM|ACO)[^()]*\)$)");
    return printable.match(name.left(300).remove(versions)).captured().trimmed();
}

QStringList testArguments(const Run& run, const Catalog& catalog)
{
    const QStringList ids = run.testIds();
    QStringList prefixes = catalog.abbreviate(ids);
    for (const QString& id : ids) {
        if (!catalog.find(id))
            prefixes << id;
    }
    if (prefixes == catalog.abbreviate(catalog.defaultIds()))
        return {};
    return {QStringLiteral("--tests"), shellWord(prefixes.join(u','))};
}

QStringList assignments(const Environment& variables)
{
    static const QRegularExpression variableName(QStringLiteral("\\A[A-Za-z_][A-Za-z0-9_]*\\z"));
    QStringList words;
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        // A shell expands no tilde in the middle of an argument.
        const QString word = value.startsWith(u"~/") ? "\"$HOME\"" + shellWord(value.mid(1)) : shellWord(value);
        if (variableName.match(name).hasMatch() && !value.contains(Anonymizer::removed()))
            words << name + u'=' + word;
    }
    return words;
}

bool namesAFile(const Environment& variables)
{
    static const QRegularExpression loading("LAYERS|PLUGIN|_LIB|DRIVER_OVERRIDE");
    static const QRegularExpression file(R"(/|\.so\b)");
    return !variables.keys().filter(loading).isEmpty() || !variables.values().filter(file).isEmpty();
}

QStringList passArguments(int passes)
{
    if (const auto preset = presetWith(passes))
        return {QStringLiteral("--preset"), idOf(*preset)};
    return {QStringLiteral("--passes"), QString::number(passes)};
}

} // namespace

QString repeatCommand(const Run& run, const Catalog& catalog, const QStringList& systemVariables)
{
    if (!run.tool.isClgauge())
        return {};
    // Without these, Mesa, or ROCm, does not even offer the device.
    const QStringList enabling{"RUSTICL_ENABLE", "RUSTICL_FEATURES", "LP_CL", "HSA_OVERRIDE_GFX_VERSION"};
    Environment variables;
    for (const QString& name : enabling + systemVariables) {
        if (run.system.environment.contains(name))
            variables.insert(name, run.system.environment[name]);
    }
    variables.insert(run.driver.environment);

    // The file may be anybody's, and its command will be pasted into a shell.
    QStringList lines;
    if (variables.removeIf([](Environment::iterator variable) { return !affectsDrivers(variable.key()); }) > 0)
        lines << "# "
                     + QCoreApplication::translate(
                         "RepeatCommand", "The command leaves out variables that are not known to affect drivers.");
    const bool addsDriver = run.driver.added && !run.driver.library.isEmpty();
    if (addsDriver || namesAFile(variables))
        lines << "# "
                     + QCoreApplication::translate(
                         "RepeatCommand",
                         "The command loads a library or file that the run names, so use it only if you trust that.");

    QStringList words{QStringLiteral("clgauge run")};
    if (addsDriver) {
        words << QStringLiteral("--driver") << shellWord(run.driver.library);
        for (const QString& assignment : assignments(variables))
            words << QStringLiteral("--driver-env") << assignment;
    } else {
        words = assignments(variables) + words;
    }
    if (const QString name = matchableName(run.device.name); !name.isEmpty())
        words << QStringLiteral("--device") << shellWord(name);
    lines << (words + testArguments(run, catalog) + passArguments(run.passes)).join(u' ');
    return lines.join(u'\n');
}

QString shellWord(const QString& text)
{
    static const QRegularExpression plain(QStringLiteral("\\A[A-Za-z0-9_.,:/+-]+\\z"));
    static const QRegularExpression control(QStringLiteral("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]"));
    if (text.startsWith(u"~/") && !text.startsWith(u"~/~/"))
        return QStringLiteral("~/") + shellWord(text.mid(2));
    if (plain.match(text).hasMatch())
        return text;
    return u'\'' + QString(text).replace(control, QStringLiteral(" ")).replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

} // namespace clgauge
