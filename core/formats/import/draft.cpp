#include "core/formats/import/draft.h"

#include "core/formats/import/findings.h"
#include "core/formats/import/metrics.h"
#include "core/model/metricid.h"
#include "core/model/notes/phrase.h"

#include <QCryptographicHash>

namespace clgauge::importing {
namespace {

bool isMapping(const QString& id)
{
    return id == u"transfer.map" || id == u"transfer.unmap";
}

Reading zeroCopyReading(const QString& printed)
{
    return {.status = Status::ZeroCopy, .note = SavedText(Phrase::PrintedZeroCopy, printed)};
}

Reading judge(const TestInfo& row, const Figure& figure, double scale)
{
    const double value = figure.value * scale;
    const QString printed = (figure.printed + u' ' + (scale == 1 ? row.unit.symbol : figure.unit)).trimmed();
    if (figure.rest.contains(u"zero-copy") || (isMapping(row.id) && value > ceilingOf(row)))
        return zeroCopyReading(printed);
    if (value > 1e-9 && value <= ceilingOf(row))
        return {.samples = {scale == 1 ? value : QString::number(value, 'g', 12).toDouble()}};
    return {.status = Status::Implausible, .note = SavedText(Phrase::PrintedImplausible, printed)};
}

// A map that far outruns both the device's real transfers and any PCIe link has moved no data either.
void markFastMappings(QList<TestResult>& results)
{
    double limit = 64;
    for (const TestResult& result : results) {
        if (metric::group(result.id) == u"transfer" && !isMapping(result.id))
            limit = std::max(limit, 3 * result.value().value_or(0));
    }
    for (TestResult& result : results) {
        if (const double value = result.value().value_or(0); isMapping(result.id) && value > limit)
            result.readings = {zeroCopyReading(QString::number(value, 'f', 2) + u' ' + result.unit.symbol)};
    }
}

} // namespace

bool Draft::add(const QString& metricId, const Figure& figure, const QString& unit)
{
    const TestInfo metric = metricInfo(metricId);
    const double scale = scaleOf(unit, metric.unit);
    if (scale > 0)
        add(metricId, judge(metric, figure, scale));
    return scale > 0;
}

void Draft::add(const QString& metricId, const Reading& reading)
{
    if (has(metricId))
        return;
    const TestInfo metric = metricInfo(metricId);
    results.append({.id = metricId, .title = metric.title, .unit = metric.unit, .readings = {reading}});
}

void Draft::addFigure(const QString& what, const QString& title, const Unit& unit, double value, const QString& method)
{
    const QString metricId = program::figureId(tool.name, what);
    if (has(metricId))
        return;
    Findings::checkRowCount(results.size() + 1);
    const Reading implausible{.status = Status::Implausible,
                              .note =
                                  SavedText(Phrase::PrintedImplausible, QString::number(value) + u' ' + unit.symbol)};
    results.append({.id = metricId,
                    .title = title,
                    .unit = unit,
                    .library = method,
                    .readings = {value > 1e-9 && value < 1e9 ? Reading{.samples = {value}} : implausible}});
}

bool Draft::has(const QString& metricId) const
{
    return std::ranges::find(results, metricId, &TestResult::id) != results.end();
}

Run Draft::toRun() const
{
    Run run;
    static_cast<RunHeader&>(run) = *this;
    // The tools word one system differently ("Linux", "Linux x64"), which is no change worth telling.
    run.system.distribution = system.startsWith(u"Win") ? QStringLiteral("Windows") : system.section(u' ', 0, 0);
    run.results = results;
    markFastMappings(run.results);

    QStringList facts{tool.name, device.platform, device.name, driver.version, QString::number(namesakesBefore)};
    if (driver.api != Api::OpenCl)
        facts << idOf(driver.api);
    for (const TestResult& result : std::as_const(run.results))
        facts << result.id << idOf(result.status()) << QString::number(result.value().value_or(0), 'g', 12);
    const QByteArray hash = QCryptographicHash::hash(facts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    run.id = {QLatin1String("import-") + QLatin1String(hash.toHex().left(24))};
    return run;
}

void DeviceCounter::number(Draft& draft)
{
    if (draft.device.name.isEmpty())
        return;
    const QString key = QStringList{draft.device.platform, draft.device.name, draft.driver.version, {}}.join(u'\n');
    draft.namesakesBefore = m_counts[key]++;
    const int units = draft.device.computeUnits;
    draft.device.ordinal = units > 0 ? m_counts[key + QString::number(units)]++ : draft.namesakesBefore;
}

} // namespace clgauge::importing
