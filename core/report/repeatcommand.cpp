#include "core/report/repeatcommand.h"

#include "core/analysis/cardmatch.h"
#include "core/report/anonymizer.h"
#include "core/report/texts.h"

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
            prefixes << (program::nameOf(id).isEmpty() ? id : id.section(u'.', 0, 1));
    }
    prefixes.removeDuplicates();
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

QStringList stabilityArguments(const StabilityRecord& record)
{
    QStringList words{"--minutes", QString::number(record.repeatedSeconds() / 60, 'g', 4)};
    if (record.memoryLimitBytes > 0)
        words << "--memory" << QString::number(static_cast<double>(record.memoryLimitBytes) / (1 << 30), 'g', 4);
    return words;
}

// The driver's own, and the system's. Of those, compared runs need only the ones in which they differ, and the ones
// without which Mesa or ROCm offers no device.
Environment variablesToRepeat(const Run& run, const QList<Run>& compared)
{
    const QStringList enabling{"RUSTICL_ENABLE", "RUSTICL_FEATURES", "LP_CL", "HSA_OVERRIDE_GFX_VERSION"};
    Environment variables = run.system.environment;
    variables.removeIf([&](Environment::iterator variable) {
        return !compared.isEmpty() && !enabling.contains(variable.key())
               && std::ranges::all_of(compared, [&](const Run& other) {
                      return !other.tool.isClgauge() || other.system.environment.value(variable.key()) == *variable;
                  });
    });
    variables.insert(run.driver.environment);
    return variables;
}

bool addsDriver(const Run& run)
{
    return run.driver.added && !run.driver.library.isEmpty();
}

// For one run, or for several of the same tests under drivers whose libraries are known.
void addCommand(RepeatCommands& commands, const QList<Run>& runs, const QList<Run>& compared, const Catalog& catalog)
{
    const bool namesDrivers = std::ranges::any_of(runs, addsDriver);
    bool leavesOut = false;
    bool loadsFile = namesDrivers;
    QStringList start{runs.first().stability ? QStringLiteral("clgauge stability") : QStringLiteral("clgauge run")};
    const Api api = runs.first().driver.api;
    if (std::ranges::any_of(runs, [api](const Run& run) { return run.driver.api != api; }))
        start << QStringLiteral("--api all");
    else if (api != Api::OpenCl)
        start << QStringLiteral("--api") << idOf(api);
    QStringList devices;
    for (const Run& run : runs) {
        // The file may be anybody's, and its command will be pasted into a shell.
        Environment variables = variablesToRepeat(run, compared);
        leavesOut |=
            variables.removeIf([](Environment::iterator variable) { return !affectsDrivers(variable.key()); }) > 0;
        loadsFile |= namesAFile(variables);
        if (namesDrivers)
            start << (QStringList{"--driver " + shellWord(run.driver.library)} + assignments(variables))
                         .join(" --driver-env ");
        else
            start = assignments(variables) + start;
        if (const QString name = matchableName(run.device.name); !name.isEmpty())
            devices << "--device " + shellWord(name);
    }
    QStringList words = start + devices;
    words.removeDuplicates();

    if (loadsFile)
        commands.cautions << ReportText::tr(
            "The command loads a library or file that the run names, so use it only if you trust that.");
    if (std::ranges::any_of(runs.first().results, [](const TestResult& result) { return result.program.has_value(); }))
        commands.cautions << ReportText::tr("Add the program first, with \"clgauge program add\".");
    if (leavesOut)
        commands.cautions << ReportText::tr("The command leaves out variables that are not known to affect drivers.");
    if (const auto& record = runs.first().stability)
        words << stabilityArguments(*record);
    else
        words << testArguments(runs.first(),
                               api == Api::OpenCl && catalog.programs().isEmpty() ? catalog : Catalog::of(api))
              << passArguments(runs.first().passes);
    commands.lines << words.join(u' ');
    commands.lines.removeDuplicates();
    commands.cautions.removeDuplicates();
}

} // namespace

QString RepeatCommands::script() const
{
    QStringList comments;
    for (const QString& caution : cautions)
        comments << "# " + caution;
    return (comments + lines).join(u'\n');
}

RepeatCommands repeatCommand(const Run& run, const Catalog& catalog)
{
    RepeatCommands commands;
    if (run.tool.isClgauge())
        addCommand(commands, {run}, {}, catalog);
    return commands;
}

RepeatCommands repeatCommands(QList<Run> runs, const Catalog& catalog, bool ofOneCard)
{
    // Where each driver decorates the device's name in its own way, the plain name matches under all.
    const QString plain = plainDeviceName(runs.first().device.name);
    const auto isDecorated = [&](const Run& run) { return run.device.name.contains(plain); };
    const auto isRenamed = [&](const Run& run) { return run.device.name != runs.constFirst().device.name; };
    if (ofOneCard && std::ranges::any_of(runs, isRenamed) && std::ranges::all_of(runs, isDecorated)) {
        for (Run& run : runs)
            run.device.name = plain;
    }

    const auto planOf = [](const Run& run) { return std::pair(run.passes, run.testIds()); };
    QMap<std::pair<int, QStringList>, QList<Run>> sideBySide;
    for (const Run& run : runs) {
        if (ofOneCard && run.tool.isClgauge() && !run.driver.library.isEmpty())
            sideBySide[planOf(run)] << run;
    }
    sideBySide.removeIf(
        [](decltype(sideBySide)::iterator alike) { return std::ranges::none_of(alike.value(), addsDriver); });

    RepeatCommands commands;
    for (const Run& run : runs) {
        if (!run.tool.isClgauge())
            continue;
        const auto alike = sideBySide.find(planOf(run));
        if (alike == sideBySide.end() || run.driver.library.isEmpty())
            addCommand(commands, {run}, runs, catalog);
        else if (!alike->isEmpty())
            addCommand(commands, std::exchange(*alike, {}), runs, catalog);
    }
    return commands;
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
