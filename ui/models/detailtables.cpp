#include "ui/models/detailtables.h"

#include "core/catalog/catalog.h"
#include "core/model/text.h"
#include "core/report/gauge.h"

#include <QSet>

namespace clgauge {
namespace {

QString figureOf(Status status, std::optional<double> value, const Unit& unit)
{
    if (status != Status::Ok)
        return displayName(status);
    return value ? oneLine(formatValue(*value, unit), 40) : QString();
}

} // namespace

ReportTable DetailTables::headed(const QString& firstTitle, const QList<ReportRun>& runs)
{
    ReportTable table{.columns = {{firstTitle}}};
    for (const ReportRun& run : runs)
        table.columns << ReportTable::Column{run.tag, true};
    return table;
}

ReportTable DetailTables::passes(const QList<ReportRun>& runs, const ReportRow& row)
{
    ReportTable table = headed(tr("Pass"), runs);
    for (qsizetype run = 0; run < row.cells.size(); ++run) {
        const TestResult result = row.cells[run].result.value_or(TestResult{});
        for (qsizetype i = 0; i < result.readings.size(); ++i) {
            const Reading& reading = result.readings[i];
            if (i == table.rows.size())
                table.rows << QStringList{QLocale().toString(i + 1)} + QStringList(runs.size());
            table.rows[i][run + 1] =
                figureOf(reading.status, reading.status == Status::Ok ? reading.median() : 0, result.unit);
        }
    }
    return table;
}

ReportTable DetailTables::shapes(const QList<ReportRun>& runs, const ReportRow& row)
{
    ReportTable table = headed(tr("Kernel shape (✓ chosen)"), runs);
    QHash<QString, qsizetype> positions;
    for (qsizetype run = 0; run < row.cells.size(); ++run) {
        const TestResult result = row.cells[run].result.value_or(TestResult{});
        Tuning tuning = result.tuning.value_or(Tuning{});
        if (tuning.trials.isEmpty() && !tuning.shape.isEmpty())
            tuning.trials << ShapeTrial{tuning.shape, result.status(), result.value()};
        for (const ShapeTrial& trial : std::as_const(tuning.trials)) {
            if (!positions.contains(trial.shape.key())) {
                positions.insert(trial.shape.key(), table.rows.size());
                table.rows << QStringList{oneLine(trial.shape.translated())} + QStringList(runs.size());
            }
            const QString figure = figureOf(trial.status, trial.value, result.unit);
            table.rows[positions.value(trial.shape.key())][run + 1] =
                trial.shape == tuning.shape ? QStringLiteral("✓ ") + figure : figure;
        }
    }
    return table;
}

ReportTable DetailTables::points(const QList<ReportRun>& runs, const RowGroup& sweep)
{
    ReportTable table = headed(tr("Point"), runs);
    for (const Row& point : sweep.others) {
        table.rows << QStringList{Catalog::variantTitle(point->id)};
        for (const ReportCell& cell : point->cells)
            table.rows.last() << (cell.value ? cell.text + u' ' + point->display.symbol : cell.text);
    }
    return table;
}

ReportTable DetailTables::sensors(const QList<ReportRun>& runs)
{
    ReportTable table = headed(tr("Sensor"), runs);
    for (const Gauge& gauge : Gauge::all()) {
        QStringList cells;
        for (const ReportRun& run : runs) {
            QList<double> values;
            for (const SensorSample& sample : run.sensors) {
                if (const auto& value = sample.*gauge.field)
                    values << *value;
            }
            std::ranges::sort(values);
            cells << (values.isEmpty() ? QString()
                                       : tr("%1 to %2, median %3")
                                             .arg(formatNumber(values.first()), formatNumber(values.last()),
                                                  formatNumber(medianOf(values))));
        }
        if (!cells.join(QString()).isEmpty())
            table.rows << QStringList{gauge.title()} + cells;
    }
    return table;
}

QString DetailTables::log(const QList<ReportRun>& runs, const ReportRow& row)
{
    constexpr qsizetype maxShown = 100'000;
    QStringList parts;
    for (qsizetype run = 0; run < row.cells.size(); ++run) {
        QSet<QString> seen{QString()};
        const TestResult result = row.cells[run].result.value_or(TestResult{});
        for (const Reading& reading : result.readings) {
            const QString text = (reading.note.translated() + u'\n' + reading.log).trimmed();
            if (seen.contains(text))
                continue;
            seen << text;
            const QString head = runs.size() > 1 ? tr("%1, pass %2:").arg(runs[run].tag).arg(reading.pass)
                                                 : tr("Pass %1:").arg(reading.pass);
            parts << head + u'\n' + text;
        }
    }
    const QString log = parts.join(QStringLiteral("\n\n"));
    return log.size() > maxShown ? log.left(maxShown) + u'\n' + tr("The rest is in the run's file.") : log;
}

} // namespace clgauge
