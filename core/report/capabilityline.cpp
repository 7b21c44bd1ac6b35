#include "core/report/capabilityline.h"

#include "core/analysis/differences.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace clgauge {
namespace {

QString capabilityText(const QString& english)
{
    return QCoreApplication::translate("Capability", english.toUtf8().constData());
}

// A value is a size, or a list of words and of numbers with their units.
QString capabilityValue(QString saved)
{
    static const QRegularExpression size(R"(\A\d+\.\d\d [KMGT]iB\z)");
    if (saved.contains(size))
        return saved.replace(u'.', QLocale().decimalPoint());
    QStringList items = saved.split(QLatin1String(", "));
    for (QString& item : items) {
        const QString word = QCoreApplication::translate("Saved", qUtf8Printable(item));
        item = word == item ? SavedText(item).translated() : word;
    }
    return items.join(QLatin1String(", "));
}

QList<Capability> everyRowOf(const Run& run)
{
    QList<Capability> rows;
    for (const Capability& row : run.capabilities.rows)
        rows.append({capabilityText(row.section), capabilityText(row.label), row.query, capabilityValue(row.value)});
    for (const QString& extension : run.capabilities.extensions)
        rows.append({CapabilityLine::tr("Extensions"), extension, {}, CapabilityLine::tr("Yes")});
    const QList<Fact> driver{{CapabilityLine::tr("Library"), run.driver.library},
                             {CapabilityLine::tr("Build id"), run.driver.buildId}};
    for (const Fact& fact : driver) {
        if (!fact.value.isEmpty())
            rows.append({CapabilityLine::tr("Driver's build"), fact.label, {}, fact.value});
    }
    for (const Fact& fact : describeSystem(run.system))
        rows.append({CapabilityLine::tr("System"), fact.label.left(1).toUpper() + fact.label.mid(1), {}, fact.value});
    return rows;
}

} // namespace

QList<CapabilityLine> CapabilityLine::of(const Run& run, const std::optional<Run>& other)
{
    QList<CapabilityLine> lines;
    QHash<QString, qsizetype> positions;
    const auto keyOf = [](const Capability& fact) { return fact.section + u'|' + fact.query + u'|' + fact.label; };
    for (const Capability& row : everyRowOf(run)) {
        positions.insert(keyOf(row), lines.size());
        lines.append({row});
    }
    for (const Capability& row : other ? everyRowOf(*other) : QList<Capability>()) {
        if (positions.contains(keyOf(row)))
            lines[positions[keyOf(row)]].otherValue = row.value;
        else
            lines.append({{row.section, row.label, row.query}, row.value});
    }
    return lines;
}

QString CapabilityLine::change() const
{
    if (row.value == otherValue)
        return {};
    if (otherValue.isEmpty())
        return tr("Gained");
    return row.value.isEmpty() ? tr("Lost") : tr("Changed");
}

} // namespace clgauge
