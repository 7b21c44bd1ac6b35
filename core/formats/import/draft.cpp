#include "core/formats/import/draft.h"

#include "core/formats/import/failuresigns.h"
#include "core/model/metricid.h"
#include "core/model/phrase.h"

#include <QCryptographicHash>

#include <cmath>

namespace clgauge::importing {
namespace {

bool isMapping(const QString& id)
{
    return id == u"transfer.map" || id == u"transfer.unmap";
}

// Several times what any device of today reaches.
double ceilingOf(const Metric& row)
{
    if (row.unit.isTime())
        return 1e7;
    if (row.unit != Unit::gigabytesPerSecond())
        return metric::isWithin(row.id, u"int.dot8") || metric::isWithin(row.id, u"int.i4") ? 1e7 : 2e6;
    if (metric::isWithin(row.id, u"bandwidth.local"))
        return 1e6;
    if (isMapping(row.id))
        return 1000;
    return metric::group(row.id) == u"transfer" ? 5000 : 50'000;
}

Reading zeroCopyReading(const QString& printed)
{
    return {.status = Status::ZeroCopy, .note = {Phrase::PrintedZeroCopy, printed}};
}

Reading judge(const Metric& row, const Figure& figure, double scale)
{
    const double value = figure.value * scale;
    const QString printed = scale == 1 ? figure.printed + u' ' + row.unit.symbol : figure.printed;
    if (figure.rest.contains(u"zero-copy") || (isMapping(row.id) && value > ceilingOf(row)))
        return zeroCopyReading(printed);
    if (value > 1e-9 && value <= ceilingOf(row))
        return {.samples = {scale == 1 ? value : QString::number(value, 'g', 12).toDouble()}};
    return {.status = Status::Implausible, .note = {Phrase::PrintedImplausible, printed}};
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

RunId contentId(const Run& run)
{
    QStringList facts{run.tool.name, run.device.platform, run.device.name, run.driver.version,
                      QString::number(run.device.ordinal)};
    for (const TestResult& result : run.results)
        facts << result.id << idOf(result.status()) << QString::number(result.value().value_or(0), 'g', 12);
    const QByteArray hash = QCryptographicHash::hash(facts.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return {QLatin1String("import-") + QLatin1String(hash.toHex().left(24))};
}

} // namespace

void Draft::add(const Metric& metric, const Figure& figure, double scale)
{
    add(metric, judge(metric, figure, scale));
}

void Draft::add(const Metric& metric, const Reading& reading)
{
    if (!has(metric.id))
        m_results.append({.id = metric.id, .title = metric.title, .unit = metric.unit, .readings = {reading}});
}

bool Draft::has(const QString& metricId) const
{
    return std::ranges::find(m_results, metricId, &TestResult::id) != m_results.end();
}

Run Draft::toRun() const
{
    Run run;
    run.tool = tool;
    run.device = device;
    run.driver.version = driver;
    // The tools word one system differently ("Linux", "Linux x64"), which is no change worth telling.
    run.system.distribution = system.startsWith(u"Win") ? QStringLiteral("Windows") : system.section(u' ', 0, 0);
    run.note = note;
    run.results = m_results;
    markFastMappings(run.results);
    run.id = contentId(run);
    return run;
}

} // namespace clgauge::importing
