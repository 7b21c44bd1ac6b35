#include "core/report/sweeps.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class SweepText
{
    Q_DECLARE_TR_FUNCTIONS(SweepText)

public:
    static QString extremes(const ReportSweep& sweep, qsizetype run)
    {
        const auto hasValue = [&](const ReportRow& point) { return point.cells[run].value.has_value(); };
        const auto first = std::ranges::find_if(sweep.points, hasValue);
        if (first == sweep.points.end())
            return sweep.points.first().cells[run].text;
        const auto last = std::find_if(sweep.points.rbegin(), sweep.points.rend(), hasValue);
        const auto at = [&](const ReportRow& point) {
            return tr("%1 %2 at %3").arg(point.cells[run].text, point.display.symbol, Catalog::variantTitle(point.id));
        };
        QStringList parts{at(*first), at(*last)};
        parts.removeDuplicates();
        const auto hasFailed = [&](const ReportRow& point) { return point.cells[run].hasFailed(); };
        if (const int failed = std::ranges::count_if(sweep.points, hasFailed))
            parts << tr("%n failed", "points of a sweep", failed);
        return parts.join(tr(", "));
    }

    static QString ranges(const ReportSweep& sweep, const QList<ChangedRange>& ranges)
    {
        constexpr int maxNamed = 6;
        QStringList parts;
        for (const ChangedRange& changed : ranges.mid(0, maxNamed))
            parts << range(sweep, changed);
        if (ranges.size() > maxNamed)
            parts << tr("%n more", "ranges of a sweep", ranges.size() - maxNamed);
        return parts.join(tr("; "));
    }

    static QString withoutChange(const QList<Judgement>& points, Verdict verdict)
    {
        const auto judged = std::ranges::find(points, verdict, &Judgement::verdict);
        if (verdict == Verdict::Unchanged)
            return Wording::change(*judged, {}, Status::Ok, Status::Ok);
        if (verdict == Verdict::None)
            return tr("no verdict: %1").arg(Wording::obstacle(judged->obstacle));
        return tr("unclear at %1 of %2 points")
            .arg(std::ranges::count(points, verdict, &Judgement::verdict))
            .arg(points.size());
    }

private:
    static QString range(const ReportSweep& sweep, const ChangedRange& range)
    {
        const QString first = Catalog::variantTitle(sweep.points[range.first].id);
        const QString last = Catalog::variantTitle(sweep.points[range.last].id);
        const QString change = range.largestChange == 0
                                   ? Wording::verdict(range.verdict)
                                   : Wording::change({.verdict = range.verdict, .change = range.largestChange},
                                                     sweep.unit, Status::Ok, Status::Ok);
        if (range.first == range.last)
            return tr("%1 at %2").arg(change, first);
        return (range.largestChange == 0 ? tr("%1 from %2 to %3") : tr("up to %1 from %2 to %3"))
            .arg(change, first, last);
    }
};

void judgeSweep(ReportSweep& sweep, SweepWords words)
{
    for (qsizetype run = 0; run < sweep.points.first().cells.size(); ++run) {
        if (run == 0 || words == SweepWords::Extremes) {
            sweep.ranges << QList<ChangedRange>();
            sweep.verdicts << Verdict::None;
            sweep.words << SweepText::extremes(sweep, run);
            continue;
        }
        QList<Judgement> points;
        for (const ReportRow& point : std::as_const(sweep.points))
            points << point.cells[run].judgement;
        const QList<ChangedRange> ranges = changedRanges(points);
        const Verdict worst = std::ranges::min(points, {}, &Judgement::verdict).verdict;
        sweep.ranges << ranges;
        sweep.verdicts << worst;
        sweep.words << (ranges.isEmpty() ? SweepText::withoutChange(points, worst) : SweepText::ranges(sweep, ranges));
    }
}

QString savedTitle(const ReportRow& row)
{
    for (const ReportCell& cell : row.cells) {
        if (cell.result)
            return cell.result->title;
    }
    return {};
}

} // namespace

QList<ReportSweep> sweepsOf(const QList<ReportRow>& metrics, const Catalog& catalog, SweepWords words)
{
    QList<ReportSweep> sweeps;
    QHash<std::pair<QString, QString>, qsizetype> positions;
    for (const ReportRow& row : metrics) {
        if (!metric::sweepPoint(row.id))
            continue;
        const std::pair key{metric::family(row.id), row.unit.symbol};
        if (!positions.contains(key)) {
            positions.insert(key, sweeps.size());
            sweeps << ReportSweep{key.first, oneLine(catalog.familyTitle(row.id, savedTitle(row)), 80), row.description,
                                  row.unit};
        }
        sweeps[positions.value(key)].points << row;
    }
    for (ReportSweep& sweep : sweeps) {
        std::ranges::sort(sweep.points, {}, [](const ReportRow& row) { return metric::sweepPoint(row.id); });
        judgeSweep(sweep, words);
    }
    return sweeps;
}

} // namespace clgauge
