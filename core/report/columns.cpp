#include "core/report/columns.h"

#include "core/model/text.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

using Kind = RowColumn::Kind;

RowColumn figureColumn(const QString& title, qsizetype run)
{
    const auto text = [=](const ReportRow& row) { return row.isSweep ? QString() : row.cells[run].text; };
    return {.title = title, .kind = Kind::Figure, .run = run, .text = text, .isNumeric = true};
}

RowColumn peakColumn(qsizetype run)
{
    const auto text = [=](const ReportRow& row) {
        const std::optional<PeakShare>& peak = row.cells[run].peak;
        return peak ? Wording::percent(peak->share) : QString();
    };
    return {.title = ReportText::tr("Of peak"), .run = run, .text = text, .isNumeric = true, .isOptional = true};
}

QList<RowColumn> figureColumns(const Results& results)
{
    QList<RowColumn> columns;
    for (const ReportRun& run : results.runs)
        columns << figureColumn(run.tag, columns.size());
    const auto unit = [](const ReportRow& row) {
        return row.cells.size() > 1 || row.cells.first().value ? row.display.symbol : QString();
    };
    return columns << RowColumn{.title = ReportText::tr("Unit"), .text = unit};
}

QList<RowColumn> rowColumns(const RunBody& body)
{
    const auto note = [](const ReportRow& row) { return row.cells.first().note; };
    return figureColumns(body) << peakColumn(0)
                               << RowColumn{.title = ReportText::tr("Note"), .text = note, .isOptional = true};
}

QList<RowColumn> rowColumns(const PairBody& body)
{
    const auto change = [](const ReportRow& row) { return row.isSweep ? row.cells[1].note : row.cells[1].words; };
    const auto interval = [](const ReportRow& row) {
        const std::optional<Interval>& found = row.cells[1].judgement.interval;
        return found ? Wording::interval(*found, row.unit) : QString();
    };
    RowColumn peak = peakColumn(1);
    peak.isPosted = false;
    return figureColumns(body) << RowColumn{ReportText::tr("Change"), Kind::Words, 1, change}
                               << RowColumn{.title = ReportText::tr("%1 interval").arg(Wording::percent(confidence)),
                                            .run = 1,
                                            .text = interval,
                                            .isOptional = true,
                                            .isPosted = false}
                               << peak;
}

// A short one has the baseline's figures, and then the changes alone.
QList<RowColumn> rowColumns(const SeriesBody& body)
{
    QList<RowColumn> columns{figureColumn(body.runs.first().tag, 0)};
    columns.first().text = [](const ReportRow& row) { return row.isSweep ? QString() : row.figure(0); };
    for (qsizetype run = 1; run < body.runs.size(); ++run) {
        const auto text = [run, hasFigures = !body.isShort](const ReportRow& row) {
            const ReportCell& cell = row.cells[run];
            return row.isSweep ? cell.note
                               : joined({cell.value && hasFigures ? cell.text : QString(),
                                         cell.standing() == Standing::Unchanged ? QString() : cell.words},
                                        ReportText::tr(", "));
        };
        columns << RowColumn{body.runs[run].tag, Kind::Words, run, text};
    }
    return columns;
}

QList<RowColumn> rowColumns(const CardsBody& body)
{
    return figureColumns(body) << RowColumn{ReportText::tr("Ahead"), Kind::Words, 0,
                                            [](const ReportRow& row) { return row.lead; }};
}

QList<RowColumn> usefulColumns(const std::derived_from<Results> auto& body, bool opens)
{
    QList<Row> rows;
    for (const RowGroup& group : body.groups)
        rows << group.row << (opens ? group.others : QList<Row>());
    QList<RowColumn> columns = rowColumns(body);
    columns.removeIf([&](const RowColumn& column) {
        return column.isOptional
               && std::ranges::all_of(rows, [&](const Row& row) { return column.text(*row).isEmpty(); });
    });
    return columns;
}

ReportTable tableOfBody(const std::derived_from<Results> auto& body)
{
    QList<RowColumn> columns = usefulColumns(body, false);
    columns.removeIf([](const RowColumn& column) { return !column.isPosted; });
    ReportTable table{.columns = {{titleOfFirstColumn()}}};
    for (const RowColumn& column : std::as_const(columns))
        table.columns.append({column.title, column.isNumeric});
    for (const RowGroup& group : body.groupsButSweeps() + body.sweeps()) {
        QStringList& cells = table.rows.emplaceBack(QStringList{group.title});
        for (const RowColumn& column : std::as_const(columns))
            cells << column.text(*group.row);
    }
    return table;
}

ReportTable tableOfBody(const DeviceBody& device)
{
    ReportTable table{.columns = {{ReportText::tr("Driver")}, {device.driver}}};
    for (const Fact& fact : device.specifications)
        table.rows << QStringList{fact.label, fact.value};
    return table;
}

ReportTable tableOfBody(const HeatMapBody& map)
{
    ReportTable table{.columns = {{titleOfFirstColumn()}}};
    for (const QString& driver : map.changed.columns)
        table.columns.append({driver, true});
    for (const MatrixRow& row : map.changed.rows) {
        QStringList& cells = table.rows.emplaceBack(QStringList{row.title});
        std::ranges::transform(row.cells, std::back_inserter(cells), &MatrixCell::text);
    }
    return table;
}

ReportTable tableOfBody(const HistoryBody& history)
{
    ReportTable table{.columns = historyColumns(history)};
    for (qsizetype i = 0; i < history.points.size(); ++i)
        table.rows << historyRow(history, i);
    return table;
}

} // namespace

QList<RowColumn> columnsOf(const Report& report)
{
    return std::visit(
        []<typename Body>(const Body& body) {
            if constexpr (std::derived_from<Body, Results>)
                return usefulColumns(body, true);
            else
                return QList<RowColumn>();
        },
        report.body);
}

QString titleOfFirstColumn()
{
    return ReportText::tr("Test");
}

ReportTable tableOf(const Report& report)
{
    return std::visit([](const auto& body) { return tableOfBody(body); }, report.body);
}

QList<ReportTable::Column> historyColumns(const HistoryBody& history)
{
    return {{ReportText::tr("Driver")},       {ReportText::tr("Date")},         {history.display.symbol, true},
            {ReportText::tr("Spread"), true}, {ReportText::tr("Passes"), true}, {ReportText::tr("Change")},
            {ReportText::tr("Note")}};
}

QStringList historyRow(const HistoryBody& history, qsizetype index)
{
    const HistoryPoint& point = history.points[index];
    const HistoryDriver& driver = history.drivers[point.driver];
    QStringList notes{point.label, point.isComplete ? QString() : ReportText::tr("not completed")};
    if (point.isOtherMethod)
        notes << ReportText::tr("different method (%1)").arg(point.tool);
    const bool isJudged = index == driver.judgedPoint;
    if (isJudged && isChange(driver.verdict) && driver.words != driver.step.hint)
        notes << ReportText::tr("in all %1").arg(driver.words);
    const bool hasSpread = point.value && point.passes > 1;
    return {driver.name,
            Wording::date(point.created, point.needsSeconds),
            point.text,
            hasSpread ? u'±' + Wording::percent(point.spread.high / *point.value - 1) : QString(),
            point.value ? QLocale().toString(point.passes) : QString(),
            isJudged ? driver.step.hint : QString(),
            joined(notes, ReportText::tr("; "))};
}

} // namespace clgauge
