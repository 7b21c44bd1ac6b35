#include "core/report/sweeps.h"

#include "core/model/metricid.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

QString extremesOf(const QList<Row>& points, qsizetype run)
{
    const auto hasValue = [&](const Row& point) { return point->cells[run].value.has_value(); };
    const auto first = std::ranges::find_if(points, hasValue);
    if (first == points.end())
        return points.first()->cells[run].text;
    const auto last = std::find_if(points.rbegin(), points.rend(), hasValue);
    const auto at = [&](const Row& point) {
        return ReportText::tr("%1 %2 at %3")
            .arg(point->cells[run].text, point->display.symbol, Catalog::variantTitle(point->id));
    };
    QStringList parts{at(*first), at(*last)};
    parts.removeDuplicates();
    const auto hasFailed = [&](const Row& point) { return point->cells[run].hasFailed(); };
    if (const int failed = std::ranges::count_if(points, hasFailed))
        parts << ReportText::tr("%n failed", "points of a sweep", failed);
    return parts.join(ReportText::tr(", "));
}

QString wordsOfRange(const QList<Row>& points, const ChangedRange& range)
{
    const QString first = Catalog::variantTitle(points[range.first]->id);
    const QString last = Catalog::variantTitle(points[range.last]->id);
    const QString change = range.largestChange == 0
                               ? Wording::verdict(range.verdict)
                               : Wording::change({.verdict = range.verdict, .change = range.largestChange},
                                                 points.first()->unit, Status::Ok, Status::Ok);
    if (range.first == range.last)
        return ReportText::tr("%1 at %2").arg(change, first);
    return (range.largestChange == 0 ? ReportText::tr("%1 from %2 to %3") : ReportText::tr("up to %1 from %2 to %3"))
        .arg(change, first, last);
}

QString wordsOfRanges(const QList<Row>& points, const QList<ChangedRange>& ranges)
{
    constexpr int mostNamed = 6;
    QStringList parts;
    for (const ChangedRange& changed : ranges.mid(0, mostNamed))
        parts << wordsOfRange(points, changed);
    if (ranges.size() > mostNamed)
        parts << ReportText::tr("%n more", "ranges of a sweep", ranges.size() - mostNamed);
    return parts.join(ReportText::tr("; "));
}

QString wordsWithoutChange(const QList<Judgement>& points)
{
    const Judgement worst = std::ranges::min(points, {}, &Judgement::verdict);
    if (worst.verdict == Verdict::Unchanged)
        return Wording::change(worst, {}, Status::Ok, Status::Ok);
    if (worst.verdict == Verdict::None)
        return ReportText::tr("no verdict: %1").arg(Wording::obstacle(worst.obstacle));
    return ReportText::tr("unclear at %1 of %2 points")
        .arg(std::ranges::count(points, worst.verdict, &Judgement::verdict))
        .arg(points.size());
}

void addChanges(ReportCell& cell, const QList<Row>& points, qsizetype run)
{
    QList<Judgement> judgements;
    for (const Row& point : points)
        judgements << point->cells[run].judgement;
    cell.ranges = changedRanges(judgements);
    cell.note = cell.ranges.isEmpty() ? wordsWithoutChange(judgements) : wordsOfRanges(points, cell.ranges);
    cell.explanation = cell.ranges.isEmpty() ? QString() : cell.note;
    if (cell.standing() == Standing::Slower || cell.standing() == Standing::Faster)
        cell.words = ReportText::tr("up to %1").arg(cell.words);
}

} // namespace

RowGroup sweepGroup(const Fold& fold, const QList<Row>& tests, SweepWords words)
{
    QList<Row> points;
    for (const qsizetype member : fold.members)
        points << tests[member];
    const ReportRow& first = *points.first();
    ReportRow row{{metric::family(first.id), first.unit}, first.familyTitle, first.familyTitle, first.description};
    row.position = first.position;
    row.isSweep = true;
    QStringList notes;
    for (qsizetype run = 0; run < first.cells.size(); ++run) {
        ReportCell& cell = row.cells.emplaceBack(tests[fold.shown[run]]->cells[run]);
        if (std::exchange(cell.value, {}))
            cell.text.clear();
        cell.peak.reset();
        cell.explanation.clear();
        if (run == 0 || words == SweepWords::Extremes)
            notes << (cell.note = extremesOf(points, run));
        else
            addChanges(cell, points, run);
    }
    row.lead = notes.join(ReportText::tr(" vs. "));
    return {std::make_shared<ReportRow>(std::move(row)), first.familyTitle, points};
}

} // namespace clgauge
