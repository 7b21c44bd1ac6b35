#include "core/formats/text/records.h"

#include "core/model/names.h"
#include "core/report/functionreport.h"
#include "core/report/ranking.h"

namespace clgauge {
namespace {

Table tableWithKeys(std::initializer_list<const char*> keys)
{
    Table table;
    for (const char* key : keys)
        table.columns.append({key});
    return table;
}

// Nine digits keep all that any tool prints, and drop the noise of the geometric mean.
Table::Cell valueCell(std::optional<double> value)
{
    return value ? Table::Cell(QString::number(*value, 'g', 9).toDouble()) : Table::Cell();
}

Table::Cell percentCell(std::optional<double> fraction)
{
    // Adding zero turns -0 into 0.
    return fraction ? Table::Cell(std::round(*fraction * 100'000) / 1000 + 0.0) : Table::Cell();
}

Table::Cell countCell(qsizetype count)
{
    return static_cast<double>(count);
}

QString dateText(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODate);
}

QString methodText(const Tool& tool, const std::optional<TestResult>& result)
{
    if (!result)
        return {};
    const QString version = tool.isClgauge() ? QStringLiteral("r%1").arg(result->summary().revision) : tool.version;
    return QStringList{tool.name, version, result->library}.join(u' ');
}

QString statusText(const ReportCell& cell)
{
    return cell.result ? idOf(cell.result->status()) : QString();
}

// A script has no table of a conformance test's functions to turn to.
QString fullNote(const QString& note, const QList<ReportCell>& cells)
{
    const QString functions = FunctionReport(cells).inFull();
    return functions.isEmpty() ? note : functions;
}

Table recordsOfBody(const RunBody& body, qsizetype number)
{
    Table table =
        tableWithKeys({"run", "device", "driver", "method", "metric", "status", "value", "unit", "note", "label",
                       "passes", "date", "driver_name", "driver_build", "card", "driver_release", "api"});
    const RunHeader& run = body.runs.first().header;
    for (const Row& row : body.tests) {
        const ReportCell& cell = row->cells.first();
        table.rows.append(
            {countCell(number), run.device.name, run.driver.version, methodText(run.tool, cell.result), row->id,
             statusText(cell), valueCell(cell.value), row->unit.symbol, fullNote(cell.note, {cell}), run.label,
             countCell(cell.result ? cell.result->passMedians().size() : 0), dateText(run.created), run.driver.name,
             run.driver.buildId, cardName(run.device), driverRelease(run.device, run.driver), idOf(run.driver.api)});
    }
    return table;
}

Table recordsOfBody(const Comparison& comparison, qsizetype)
{
    Table table = tableWithKeys({"metric",
                                 "before",
                                 "after",
                                 "unit",
                                 "change_percent",
                                 "verdict",
                                 "note",
                                 "run",
                                 "low_percent",
                                 "high_percent",
                                 "before_status",
                                 "after_status",
                                 "before_driver",
                                 "after_driver",
                                 "before_method",
                                 "after_method",
                                 "before_card",
                                 "after_card",
                                 "before_driver_release",
                                 "after_driver_release",
                                 "api"});
    const RunHeader& baseline = comparison.runs.first().header;
    for (qsizetype i = 1; i < comparison.runs.size(); ++i) {
        const RunHeader& run = comparison.runs[i].header;
        for (const Row& row : comparison.tests) {
            const ReportCell& before = row->cells.first();
            const ReportCell& after = row->cells[i];
            const std::optional<Interval>& interval = after.judgement.interval;
            table.rows.append({row->id,
                               valueCell(before.value),
                               valueCell(after.value),
                               row->unit.symbol,
                               percentCell(after.judgement.change),
                               idOf(after.judgement.verdict),
                               fullNote(after.remark, {before, after}),
                               countCell(i + 1),
                               interval ? percentCell(interval->low) : Table::Cell(),
                               interval ? percentCell(interval->high) : Table::Cell(),
                               statusText(before),
                               statusText(after),
                               baseline.driver.version,
                               run.driver.version,
                               methodText(baseline.tool, before.result),
                               methodText(run.tool, after.result),
                               cardName(baseline.device),
                               cardName(run.device),
                               driverRelease(baseline.device, baseline.driver),
                               driverRelease(run.device, run.driver),
                               idOf(run.driver.api)});
        }
    }
    return table;
}

// Scripts get verdicts even between cards.
Table recordsOfBody(const CardsBody& cards, qsizetype number)
{
    return recordsOfBody(Comparison::of(cards), number);
}

Table recordsOfBody(const HistoryBody& history, qsizetype)
{
    Table table = tableWithKeys({"run", "date", "driver", "tool", "metric", "status", "value", "unit", "passes",
                                 "verdict", "label", "driver_name"});
    for (const HistoryPoint& point : history.points) {
        const HistoryDriver& driver = history.drivers[point.driver];
        table.rows.append({countCell(table.rows.size() + 1), dateText(point.created), driver.version, point.tool,
                           history.testId, idOf(point.status), valueCell(point.value), history.unit.symbol,
                           countCell(point.passes), idOf(driver.verdict), point.label, driver.name});
    }
    return table;
}

Table recordsOfBody(const DeviceBody& device, qsizetype)
{
    Table table = tableWithKeys({"device", "driver", "specification", "value"});
    for (const Fact& fact : device.specifications)
        table.rows.append({device.card, device.driver, fact.label, fact.value});
    return table;
}

Table recordsOfBody(const HeatMapBody& map, qsizetype)
{
    Table table = tableWithKeys({"metric", "driver", "previous_driver", "change_percent", "verdict"});
    for (const HeatMapStep& step : map.steps) {
        table.rows.append({step.testId, map.changed.columns[step.driver], map.changed.columns[step.previous],
                           percentCell(step.judgement.change), idOf(step.judgement.verdict)});
    }
    return table;
}

} // namespace

Table recordsOfBars(const Results& results, const QList<Row>& rows)
{
    Table table =
        tableWithKeys({"metric", "title", "run", "name", "status", "value", "low", "high", "unit", "verdict"});
    for (const Row& row : rows) {
        for (const Bar& bar : Ranking::of(results, *row).bars) {
            const ReportCell& cell = row->cells[bar.run];
            const auto end = [&](double power) {
                return bar.margin ? valueCell(cell.value.value_or(0) * std::pow(1 + *bar.margin, power))
                                  : Table::Cell();
            };
            table.rows.append({row->id, row->title, countCell(bar.run + 1), bar.name, statusText(cell),
                               valueCell(cell.value), end(-1), end(1), row->unit.symbol, idOf(bar.verdict)});
        }
    }
    return table;
}

Table recordsOf(const QList<Report>& reports)
{
    Table all;
    for (qsizetype i = 0; i < reports.size(); ++i) {
        const Table own = std::visit([=](const auto& body) { return recordsOfBody(body, i + 1); }, reports[i].body);
        all.columns = own.columns;
        all.rows << own.rows;
    }
    return all;
}

} // namespace clgauge
