#include "core/analysis/differences.h"

#include "core/model/names.h"
#include "core/model/text.h"

#include <QCoreApplication>
#include <QSet>

namespace clgauge {
namespace {

class SystemText
{
    Q_DECLARE_TR_FUNCTIONS(Analysis)

public:
    // Always the same facts in the same order, with empty values where unknown.
    static QList<Fact> facts(const System& system)
    {
        const Board& board = system.board;
        const CardSettings settings = board.settings.value_or(CardSettings{});
        return {
            {tr("OS"), system.distribution},
            {tr("kernel"), system.kernel},
            {tr("kernel driver"), board.kernelDriver},
            {tr("VBIOS"), board.vbios},
            {tr("firmware"), board.firmware},
            {tr("Resizable BAR"), resizableBarOf(board)},
            {tr("GPU timeout"), timeout(board.gpuTimeout)},
            {tr("CPU"), system.cpu},
            {tr("memory"), memory(system.memoryBytes)},
            {tr("CPU governor"), system.governor},
            {tr("PCIe link"), board.pcieLink()},
            {tr("power limit"), board.powerLimitWatts > 0 ? tr("%L1 W").arg(board.powerLimitWatts) : QString()},
            {tr("power source"), source(system.powerSource)},
            {tr("power profile"), system.powerProfile},
            {tr("card's power profile"), joined({settings.powerProfile, settings.performanceLevel}, tr(", "))},
            {tr("clock offset"), figure(settings.clockOffsetMhz, tr("%L1 MHz"))},
            {tr("memory offset"), figure(settings.memoryOffsetMhz, tr("%L1 MHz"))},
            {tr("voltage offset"), figure(settings.voltageOffsetMv, tr("%L1 mV"))},
            {tr("clock limit"), figure(settings.clockLimitMhz, tr("%L1 MHz"))},
            {tr("memory clock limit"), figure(settings.memoryLimitMhz, tr("%L1 MHz"))},
        };
    }

    static QString variable(const Environment& environment, const QString& name)
    {
        if (!environment.contains(name))
            return tr("not set");
        return environment[name].isEmpty() ? tr("empty") : environment[name];
    }

private:
    // Rounded, since what a kernel leaves of the memory moves by a few megabytes from boot to boot.
    static QString memory(qint64 bytes) { return bytes > 0 ? QLocale().formattedDataSize(bytes, 0) : QString(); }

    static QString figure(std::optional<double> value, const QString& pattern)
    {
        return value ? pattern.arg(*value) : QString();
    }

    static QString timeout(const QString& saved)
    {
        if (saved == u"default")
            return tr("default");
        return saved.isEmpty() ? saved : tr("%1 ms").arg(saved);
    }

    static QString source(PowerSource source)
    {
        if (source == PowerSource::Unknown)
            return {};
        return source == PowerSource::Mains ? tr("mains") : tr("battery");
    }
};

// NVIDIA's kernel driver and firmware have the version of the driver itself, so their change is no further news.
System withoutOwnVersion(const Run& run)
{
    System system = run.system;
    const QString suffix = u' ' + run.driver.version;
    for (QString* text : {&system.board.kernelDriver, &system.board.firmware})
        text->chop(text->endsWith(suffix) ? suffix.size() : 0);
    return system;
}

Environment variablesOf(const Run& run)
{
    Environment variables = run.system.environment;
    variables.insert(run.driver.environment);
    return variables;
}

} // namespace

QString resizableBarOf(const Board& board)
{
    if (board.barBytes <= 0)
        return {};
    return board.hasSmallBar() ? SystemText::tr("off") : SystemText::tr("on");
}

QList<Fact> describeSystem(System system)
{
    // An offset of zero is worth a word only where it has changed.
    if (auto& settings = system.board.settings) {
        for (auto* offset : {&settings->clockOffsetMhz, &settings->memoryOffsetMhz, &settings->voltageOffsetMv})
            *offset = *offset == 0 ? std::nullopt : *offset;
    }
    QList<Fact> facts = SystemText::facts(system);
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    for (const QString& name : system.environment.keys())
        facts << Fact{name, SystemText::variable(system.environment, name)};
    return facts;
}

QList<Difference> alsoChanged(const Run& before, const Run& after)
{
    QList<Difference> differences;
    const auto add = [&](const QString& label, const QString& first, const QString& second) {
        if (first != second && !first.isEmpty() && !second.isEmpty())
            differences << Difference{label, first, second};
    };
    // Another tool's "Linux" is no other system than our "Debian 12".
    if (before.tool.isClgauge() != after.tool.isClgauge())
        return differences;
    add(SystemText::tr("compiler"), compilerOf(before), compilerOf(after));
    const QList<Fact> first = SystemText::facts(withoutOwnVersion(before));
    const QList<Fact> second = SystemText::facts(withoutOwnVersion(after));
    for (qsizetype i = 0; i < first.size(); ++i)
        add(first[i].label, first[i].value, second[i].value);

    // Other tools record no variables, which does not mean that none were set.
    if (!before.tool.isClgauge())
        return differences;
    const Environment oldVariables = variablesOf(before);
    const Environment newVariables = variablesOf(after);
    Environment all = oldVariables;
    all.insert(newVariables);
    for (const QString& name : all.keys())
        add(name, SystemText::variable(oldVariables, name), SystemText::variable(newVariables, name));
    add(before.tool.name, before.tool.version, after.tool.version);
    return differences;
}

QStringList extensionsOnlyIn(const Run& run, const Run& other)
{
    if (run.driver.api != other.driver.api)
        return {};
    const QSet<QString> known(other.capabilities.extensions.begin(), other.capabilities.extensions.end());
    QStringList extensions = run.capabilities.extensions;
    extensions.removeIf([&](const QString& extension) { return known.isEmpty() || known.contains(extension); });
    return extensions;
}

} // namespace clgauge
