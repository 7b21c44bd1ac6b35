#include "core/report/rows.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/codewords.h"
#include "core/report/functionreport.h"
#include "core/report/machinewords.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

std::optional<Status> statusOf(const ReportCell& cell)
{
    return cell.result ? std::optional(cell.result->status()) : std::nullopt;
}

void addCodeLine(const TestResult& before, const TestResult& after, ReportCell& cell)
{
    const CodeChange change = CodeChange::between(before, after);
    // A test fails in the first shape that it tries, and a hidden shape has been named already.
    const bool isNeedless = change.kind == CodeChange::Kind::OtherShape && (!cell.judgement.change || cell.hidesShape);
    if (!isNeedless)
        cell.explanation = dotted({cell.explanation, CodeWords::line(change)});
}

// One run, and where a row's test is in it.
struct TestInRun {
    const RunSummary* run = nullptr;
    const TestSummary* test = nullptr;
};

void compareCells(const TestInRun& earlier, const ReportCell& before, const TestInRun& later, ReportCell& cell)
{
    const RunSummary& baseline = *earlier.run;
    const RunSummary& run = *later.run;
    if (!before.result || !cell.result) {
        cell.judgement = judge(baseline, nullptr, run, nullptr);
        cell.words = Wording::change(cell.judgement, {}, statusOf(before), statusOf(cell));
        if (cell.hasFailed() && cell.result->unit.isCount())
            cell.words = QCoreApplication::translate("Report", "%1, not run before").arg(cell.text);
        cell.remark = QCoreApplication::translate("Report", "The test is not in both runs.");
        return;
    }
    const TestSummary& first = *earlier.test;
    const TestSummary& second = *later.test;
    cell.judgement = judge(baseline, &first, run, &second);
    cell.words = Wording::change(cell.judgement, first.unit, first.status, second.status);

    QStringList remarks{Wording::reason(cell.judgement.obstacle, baseline.tool, first, run.tool, second),
                        MachineWords::remark(cell.judgement)};
    if (cell.judgement.verdict == Verdict::Broken) {
        remarks << cell.note;
        cell.explanation = cell.note;
    }
    // A tool's new version may itself have begun, or ceased, to run a test.
    if (isChange(cell.judgement.verdict) && methodObstacle(baseline, first, run, second) == Obstacle::OtherToolVersion)
        remarks << Wording::reason(Obstacle::OtherToolVersion, baseline.tool, first, run.tool, second);
    if (cell.judgement.change && !isOtherMethod(cell.judgement.obstacle)) {
        if (const auto hidden =
                findHiddenShape(*before.result, *cell.result, cell.judgement.floor, second.circumstances)) {
            cell.hidesShape = true;
            cell.explanation = Wording::hiddenShape(*hidden);
            remarks << cell.explanation;
        }
    }
    if (isChange(cell.judgement.verdict))
        addCodeLine(*before.result, *cell.result, cell);
    cell.remark = joined(remarks, " ");
    if (second.unit.isCount())
        FunctionReport({before, cell}).describe(cell);
}

void fillCells(ReportRow& row, const QList<TestInRun>& runs, const QList<Peaks>& peaks)
{
    double largest = 0;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        ReportCell& cell = row.cells[i];
        if (!cell.result)
            continue;
        if (cell.result->unit == row.unit)
            cell.value = cell.result->value();
        cell.note = oneLine(cell.result->note().translated(), 400);
        cell.explanation = cell.hasFailed() ? cell.note : QString();
        cell.peak = peaks[i].shareOf(*cell.result);
        largest = std::max(largest, cell.value.value_or(0));
    }
    row.display = displayUnit(row.unit, largest);

    for (qsizetype i = 0; i < runs.size(); ++i) {
        ReportCell& cell = row.cells[i];
        if (cell.value)
            cell.text = row.display.number(*cell.value);
        else if (!cell.result)
            cell.text = QStringLiteral("–");
        else if (const auto inOtherUnit = cell.result->value())
            cell.text = oneLine(formatValue(*inOtherUnit, cell.result->unit), 30);
        else
            cell.text = displayName(cell.result->status());
        if (i > 0)
            compareCells(runs.first(), row.cells.first(), runs[i], cell);
    }
}

void markBestWidths(QList<ReportRow>& rows)
{
    QHash<QString, ReportRow*> best;
    for (ReportRow& row : rows) {
        ReportRow*& holder = best[metric::family(row.id)];
        if (!holder || widthMerit(row) > widthMerit(*holder))
            holder = &row;
    }
    for (ReportRow* row : std::as_const(best))
        row->isBestWidth = true;
}

std::pair<int, double> severity(const ReportCell& cell)
{
    const double change = cell.judgement.change.value_or(0);
    switch (cell.judgement.verdict) {
    case Verdict::Broken:
        return {0, 0};
    case Verdict::Slower:
        return {1, change};
    case Verdict::Faster:
        return {3, change};
    case Verdict::Fixed:
        return {4, 0};
    case Verdict::Unclear:
        return {6, change};
    case Verdict::Unchanged:
        return {cell.hidesShape ? 5 : 8, 0};
    case Verdict::None:
        break;
    }
    // Functions that the baseline did not check have most likely always failed.
    if (cell.hasFailed() && cell.result->unit.isCount())
        return {cell.hasOldFaults ? 8 : 5, 0};
    if (cell.hasFailed())
        return {2, 0};
    return {cell.judgement.change ? 7 : 9, change};
}

} // namespace

QList<ReportRow> metricRows(const QList<Run>& runs, const QList<RunSummary>& summaries, const Catalog& catalog)
{
    QList<ReportRow> rows;
    QHash<QString, qsizetype> positions;
    QList<Peaks> peaks;
    QHash<QString, QList<TestInRun>> tests;
    QList<TestInRun> absent;
    for (const RunSummary& summary : summaries)
        absent.append({&summary});
    for (qsizetype i = 0; i < runs.size(); ++i) {
        peaks.emplaceBack(runs[i]);
        for (const TestResult& result : runs[i].results) {
            if (!positions.contains(result.id)) {
                positions.insert(result.id, rows.size());
                rows << ReportRow{.id = result.id,
                                  .title = oneLine(catalog.title(result.id, result.title), 80),
                                  .familyTitle = oneLine(catalog.familyTitle(result.id, result.title), 80),
                                  .description = catalog.description(result.id),
                                  .unit = result.unit,
                                  .cells = QList<ReportCell>(runs.size()),
                                  .hasPace = factsOf(result.id).kind != TestKind::Conformance};
            }
            rows[positions.value(result.id)].cells[i].result = result;
        }
        for (const TestSummary& test : summaries[i].tests)
            tests.insert(test.id, tests.value(test.id, absent)).value()[i].test = &test;
    }
    std::ranges::stable_sort(rows, {}, [&](const ReportRow& row) { return catalog.position(row.id); });
    for (qsizetype i = 0; i < rows.size(); ++i) {
        rows[i].position = i;
        fillCells(rows[i], tests[rows[i].id], peaks);
    }
    markBestWidths(rows);
    return rows;
}

std::pair<int, double> severityOf(const ReportRow& row)
{
    std::pair worst{std::numeric_limits<int>::max(), 0.0};
    for (qsizetype i = 1; i < row.cells.size(); ++i)
        worst = std::min(worst, severity(row.cells[i]));
    return worst;
}

std::tuple<qsizetype, qsizetype, double> widthMerit(const ReportRow& row)
{
    const auto hasValue = [](const ReportCell& cell) { return cell.value.has_value(); };
    const auto first = std::ranges::find_if(row.cells, hasValue);
    const double value = first == row.cells.end() ? 0 : first->value.value_or(0);
    return {std::ranges::count_if(row.cells, hasValue), row.cells.begin() - first, row.unit.isTime() ? -value : value};
}

} // namespace clgauge
