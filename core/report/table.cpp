#include "core/report/table.h"

#include "core/model/text.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class TableBuilder
{
    Q_DECLARE_TR_FUNCTIONS(TableBuilder)

public:
    static ReportTable ofRun(const Report& report)
    {
        const bool hasPeaks =
            std::ranges::any_of(report.rows, [](const ReportRow& row) { return row.cells.first().peak.has_value(); });
        ReportTable table{.columns = {{tr("Test")}, {tr("Value"), true}, {tr("Unit")}}};
        if (hasPeaks)
            table.columns << ReportTable::Column{tr("Of peak"), true};
        table.columns << ReportTable::Column{tr("Note")};
        const auto add = [&](QStringList cells, const QString& share, const QString& note) {
            table.rows << (hasPeaks ? cells << share : cells) + QStringList{note};
        };
        for (const ReportRow& row : report.rows) {
            const ReportCell& cell = row.cells.first();
            add({row.title, cell.text, cell.value ? row.display.symbol : QString()},
                cell.peak ? Wording::percent(cell.peak->share) : QString(), cell.note);
        }
        for (const ReportSweep& sweep : report.sweeps)
            add({sweep.title, {}, {}}, {}, sweep.words.first());
        if (std::ranges::all_of(table.rows, [](const QStringList& row) { return row.last().isEmpty(); })) {
            table.columns.removeLast();
            for (QStringList& row : table.rows)
                row.removeLast();
        }
        return table;
    }

    // Of two runs, or of different devices.
    static ReportTable ofComparison(const Report& report)
    {
        ReportTable table{.columns = {{tr("Test")}}};
        for (const ReportRun& run : report.runs)
            table.columns << ReportTable::Column{run.tag, true};
        table.columns << ReportTable::Column{tr("Unit")}
                      << ReportTable::Column{report.isVersus ? tr("Ahead") : tr("Change")};
        for (const ReportRow& row : report.rows) {
            QStringList cells{row.title};
            for (const ReportCell& cell : row.cells)
                cells << cell.text;
            table.rows << cells + QStringList{row.display.symbol, report.isVersus ? row.standing : row.cells[1].words};
        }
        for (const ReportSweep& sweep : report.sweeps) {
            table.rows << QStringList{sweep.title} + QStringList(report.runs.size() + 1)
                              + QStringList{report.isVersus ? sweep.words.join(tr(" vs. ")) : sweep.words[1]};
        }
        return table;
    }

    // A column a run. A short one has the baseline's figures, and then the changes alone.
    static ReportTable ofMatrix(const Report& report)
    {
        ReportTable table{.columns = {{tr("Test")}, {report.runs.first().tag, true}}};
        for (const ReportRun& run : report.runs.mid(1))
            table.columns << ReportTable::Column{run.tag};
        for (const ReportRow& row : report.rows) {
            QStringList cells{row.title, row.figure(0)};
            for (const ReportCell& cell : row.cells.mid(1)) {
                cells << joined({cell.value && !report.isShort ? cell.text : QString(),
                                 cell.outcome() == Outcome::Unchanged ? QString() : cell.words},
                                tr(", "));
            }
            table.rows << cells;
        }
        for (const ReportSweep& sweep : report.sweeps)
            table.rows << QStringList{sweep.title, {}} + sweep.words.mid(1);
        return table;
    }

    static ReportTable ofDevice(const Report& report)
    {
        ReportTable table{.columns = {{tr("Driver")}, {report.subtitle}}};
        for (const Fact& fact : report.specifications)
            table.rows << QStringList{fact.label, fact.value};
        return table;
    }

    static ReportTable ofHeatMap(const Matrix& matrix)
    {
        ReportTable table{.columns = {{tr("Test")}}};
        for (const QString& driver : matrix.columns)
            table.columns << ReportTable::Column{driver, true};
        for (const MatrixRow& row : matrix.rows) {
            table.rows << QStringList{row.title};
            for (const MatrixCell& cell : row.cells)
                table.rows.last() << cell.text;
        }
        return table;
    }

    static ReportTable ofHistory(const ReportHistory& history)
    {
        ReportTable table{.columns = {{tr("Driver")},
                                      {tr("Date")},
                                      {history.display.symbol, true},
                                      {tr("Spread"), true},
                                      {tr("Passes"), true},
                                      {tr("Change")},

                                      {tr("Note")}}};
        for (qsizetype i = 0; i < history.points.size(); ++i)
            table.rows << historyRow(history, i);
        return table;
    }
};

} // namespace

QStringList historyRow(const ReportHistory& history, qsizetype index)
{
    const HistoryPoint& point = history.points[index];
    const HistoryDriver& driver = history.drivers[point.driver];
    QStringList notes{point.label, point.isComplete ? QString() : TableBuilder::tr("not completed")};
    if (point.isOtherMethod)
        notes << TableBuilder::tr("different method (%1)").arg(point.tool);
    const bool isJudged = index == driver.judgedPoint;
    if (isJudged && isChange(driver.verdict) && driver.words != driver.step.hint)
        notes << TableBuilder::tr("in all %1").arg(driver.words);
    const bool hasSpread = point.value && point.passes > 1;
    return {driver.name,
            Wording::date(point.created, point.needsSeconds),
            point.text,
            hasSpread ? u'±' + Wording::percent(point.spread.high / *point.value - 1) : QString(),
            point.value ? QLocale().toString(point.passes) : QString(),
            isJudged ? driver.step.hint : QString(),

            joined(notes, TableBuilder::tr("; "))};
}

QList<ReportTable::Column> historyColumns(const ReportHistory& history)
{
    return TableBuilder::ofHistory({.display = history.display}).columns;
}

ReportTable tableOf(const Report& report)
{
    if (report.heatMap)
        return TableBuilder::ofHeatMap(report.heatMap->changed);
    if (report.history)
        return TableBuilder::ofHistory(*report.history);
    if (report.runs.size() > 2 && !report.isVersus)
        return TableBuilder::ofMatrix(report);
    if (report.runs.isEmpty())
        return TableBuilder::ofDevice(report);
    return report.isComparison() ? TableBuilder::ofComparison(report) : TableBuilder::ofRun(report);
}

} // namespace clgauge
