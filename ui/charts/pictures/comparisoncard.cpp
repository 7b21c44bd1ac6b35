#include "ui/charts/pictures/comparisoncard.h"

#include "core/model/text.h"
#include "core/report/rowchoice.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"

namespace clgauge {
namespace {

class ComparisonCard
{
    Q_DECLARE_TR_FUNCTIONS(ComparisonCard)

public:
    static void add(Sheet& sheet, const Report& report, qsizetype rowCount)
    {
        // If nothing changed, some figures are the proof of it.
        const bool isQuiet = std::ranges::all_of(report.groups, &ReportRow::isQuiet, &RowGroup::row);
        const Report shown = isQuiet ? sampled(report, rowCount) : narrowed(report, {.mostRows = rowCount});
        QList<ChartRow> rows;
        for (const RowGroup& group : shown.groups)
            rows << ChartRow{group.folded()};

        // Tests that only one run has are not worth a second line, for which a row would have to go.
        QList<OutcomeCount> counts = report.counts;
        if (counts.size() > 3 && counts.last().outcome == Outcome::NotCompared)
            counts.removeLast();
        addBadges(sheet, counts);
        addNote(sheet, report.causes.join(u' '), report.runs.size() > 2 ? 1 : 2, sheet.body().bold());
        if (report.counts.isEmpty())
            addNote(sheet, report.summary.first(), report.runs.size() > 4 ? 1 : 3, sheet.body().bold());
        sheet.take(2);
        addComparisonChart(sheet, report, rows, ChartDetail::Brief);
        sheet.take(3);
        addNote(sheet, dotted({moreChanges(report, shown), whyNoVerdict(rows)}), 1, sheet.small());
        addNote(sheet, joined(report.alsoChanged + QStringList{report.methodNote}, dotBetweenFacts), 2, sheet.small());
    }

private:
    static void addNote(Sheet& sheet, const QString& text, qsizetype mostLines, const TextStyle& style)
    {
        for (const QString& line : style.wrapped(text, sheet.contentWidth(), mostLines))
            sheet.paragraph(line, style);
    }

    static QString moreChanges(const Report& whole, const Report& shown)
    {
        const auto changes = [](const Report& report) {
            return std::ranges::count_if(report.groups,
                                         [](const RowGroup& group) { return isChange(group.row.worstVerdict()); });
        };
        const int more = changes(whole) - changes(shown);
        return more > 0 ? tr("%n more change(s) not shown", nullptr, more) : QString();
    }

    static QString whyNoVerdict(const QList<ChartRow>& rows)
    {
        QMap<Obstacle, QString> reasons;
        for (const ChartRow& entry : rows) {
            for (const ReportCell& cell : entry.row.cells) {
                if (cell.judgement.verdict == Verdict::None && cell.judgement.change)
                    reasons.insert(cell.judgement.obstacle, Wording::obstacle(cell.judgement.obstacle));
            }
        }
        return reasons.isEmpty() ? QString() : tr("Without a verdict: %1").arg(reasons.values().join(tr(", ")));
    }
};

} // namespace

void addComparisonCard(Sheet& sheet, const Report& report, double height)
{
    // Rows differ in height, so the count is found by trying.
    auto rowCount = static_cast<qsizetype>(height / (2 * sheet.em()));
    for (; rowCount > 0; --rowCount) {
        Sheet trial(sheet.theme(), sheet.right() + sheet.left(), sheet.left());
        ComparisonCard::add(trial, report, rowCount);
        if (trial.cursor() <= height)
            break;
    }
    ComparisonCard::add(sheet, report, rowCount);
}

} // namespace clgauge
