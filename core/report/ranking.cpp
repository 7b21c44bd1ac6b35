#include "core/report/ranking.h"

#include "core/analysis/families.h"
#include "core/analysis/meanspeed.h"
#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/comparison.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

Bar namedBar(const Results& results, qsizetype run)
{
    const ReportRun& own = results.runs[run];
    return {.run = run, .name = own.barName, .isHighlighted = own.bars.isHighlighted};
}

// As the user has placed them, or else cards by their speed and drivers by their version. A pair stays before and
// after.
void sortBars(QList<Bar>& bars, const Results& results, const QList<double>& speeds)
{
    std::ranges::stable_sort(bars, {}, [&](const Bar& bar) {
        const ReportRun& run = results.runs[bar.run];
        const bool goesByVersion = results.areOfOneCard && results.runs.size() > 2;
        return std::tuple(run.bars.place.value_or(maxReportRuns), results.areOfOneCard ? 0 : -speeds[bar.run],
                          goesByVersion ? run.header.driver.versionNumber() : QVersionNumber());
    });
}

QString wordsOfChange(const ReportCell& cell, const Unit& unit)
{
    const Judgement& judgement = cell.judgement;
    if (!judgement.change || judgement.verdict == Verdict::Broken)
        return isChange(judgement.verdict) ? Wording::verdict(judgement.verdict) : QString();
    if (isChange(judgement.verdict))
        return cell.words;
    return judgement.verdict == Verdict::None ? Wording::movement(*judgement.change, unit)
                                              : Wording::verdict(judgement.verdict);
}

Bar barOfCell(const Results& results, const ReportRow& row, qsizetype run)
{
    const ReportCell& cell = row.cells[run];
    Bar bar = namedBar(results, run);
    bar.verdict = cell.judgement.verdict;
    bar.hasFailed = cell.hasFailed() && !cell.hasOldFaults;
    bar.figure = cell.result ? cell.text : ReportText::tr("Not run");
    if (cell.value && row.hasPace()) {
        bar.value = *cell.value / row.display.divisor;
        bar.margin = marginOf(cell.result.value().summary().passes);
    } else if (cell.value) {
        bar.figure = displayName(cell.status.value_or(Status::Ok));
    }
    return bar;
}

QString firstTitles(QStringList titles)
{
    titles.removeDuplicates();
    const qsizetype most = titles.size() > 6 ? 4 : 6;
    // A title may have a comma of its own.
    const QString named = titles.mid(0, most).join(ReportText::tr("; "));
    return titles.size() > most ? ReportText::tr("%1 and %n more", "tests", titles.size() - most).arg(named) : named;
}

QString failuresIn(const Results& results)
{
    QStringList titles;
    for (const Row& row : results.tests) {
        QStringList names;
        for (qsizetype run = 0; run < results.runs.size(); ++run) {
            const ReportCell& cell = row->cells[run];
            // Most drivers fail a few built-in functions.
            if (cell.standing() == Standing::Broken || (cell.hasFailed() && row->hasPace()))
                names << results.runs[run].barName;
        }
        if (!names.isEmpty())
            titles << ReportText::tr("%1 (%2)").arg(row->familyTitle,
                                                    names.size() > 2 ? ReportText::tr("%n runs", nullptr, names.size())
                                                                     : names.join(ReportText::tr(", ")));
    }
    return titles.isEmpty() ? QString()
                            : ReportText::tr("Failed, which no mean can show: %1.").arg(firstTitles(titles));
}

QString leftOutFor(const QMap<MeanGap, QStringList>& titles)
{
    const QList<std::pair<MeanGap, QString>> sentences{
        {MeanGap::OtherMethod, ReportText::tr("In no mean, since their method changed: %1.")},
        {MeanGap::Disturbed, ReportText::tr("In no mean, since the machine may have moved them: %1.")},
        {MeanGap::Missing, ReportText::tr("In no mean, since a run lacks them: %1.")}};
    QStringList parts;
    for (const auto& [gap, sentence] : sentences) {
        if (titles.contains(gap))
            parts << sentence.arg(firstTitles(titles[gap]));
    }
    return parts.join(u' ');
}

} // namespace

Ranking Ranking::of(const Results& results, const ReportRow& row)
{
    Ranking ranking{row.id, row.title, row.display, Wording::direction(row.unit)};
    ranking.brief = row.unit.isTime() ? ReportText::tr("%1, less wins").arg(row.display.symbol) : row.display.symbol;
    ranking.isOfCards = !results.areOfOneCard;
    QList<double> speeds;
    for (qsizetype run = 0; run < results.runs.size(); ++run) {
        const Bar& bar = ranking.bars.emplaceBack(barOfCell(results, row, run));
        speeds << (row.unit.isTime() && bar.value > 0 ? 1 / bar.value : bar.value);
    }
    const double fastest = std::ranges::max(speeds);
    for (Bar& bar : ranking.bars) {
        if (results.areOfOneCard)
            bar.words = wordsOfChange(row.cells[bar.run], row.unit);
        else if (bar.value > 0)
            bar.words = Wording::share(speeds[bar.run] / fastest);
    }
    if (results.runs.size() > 1) {
        ranking.against = results.areOfOneCard ? ReportText::tr("against %1").arg(results.runs.first().barName)
                                               : ReportText::tr("speed, of the fastest");
    }
    if (const QString reasons = whyNoVerdict({RowGroup::of(std::make_shared<ReportRow>(row))}); !reasons.isEmpty())
        ranking.remark = ReportText::tr("Without a verdict: %1").arg(reasons);
    sortBars(ranking.bars, results, speeds);
    return ranking;
}

const Bar& Ranking::barOf(qsizetype run) const
{
    return *std::ranges::find(bars, run, &Bar::run);
}

bool deservesChart(const ReportRow& row)
{
    return row.isShared() || isChange(row.worstVerdict())
           || (row.cells.size() == 1 && row.hasPace() && row.cells.first().value);
}

Means Means::of(const Results& results)
{
    QStringList titles;
    QHash<QString, QList<TestLine>> sections;
    QMap<MeanGap, QStringList> leftOut;
    for (const Fold& fold : foldByBestWidths(linesOf(results.tests))) {
        const ReportRow& row = *results.tests[fold.lead];
        const bool hasNoValue =
            std::ranges::none_of(fold.line.cells, [](const Conclusion& cell) { return cell.value.has_value(); });
        if (fold.isSweep || !row.hasPace() || program::isKernel(row.id) || hasNoValue)
            continue;
        if (const MeanGap gap = meanGapOf(fold.line); gap != MeanGap::None) {
            leftOut[gap] << row.familyTitle;
            continue;
        }
        if (!sections.contains(sectionOf(row.id)))
            titles << sectionOf(row.id);
        sections[sectionOf(row.id)] << fold.line;
    }

    Means means{.title = results.areOfOneCard
                             ? ReportText::tr("Geometric means of speed, against %1").arg(results.runs.first().barName)
                             : ReportText::tr("Geometric means of speed, against the fastest"),
                .failures = failuresIn(results),
                .leftOut = leftOutFor(leftOut)};
    QList<double> overall(results.runs.size());
    for (const QString& title : std::as_const(titles)) {
        const QList<double> speeds = meanSpeeds(sections[title]);
        const double reference = results.areOfOneCard ? 1 : std::ranges::max(speeds);
        Ranking& section = means.sections.emplaceBack(Ranking{.title = title, .isOfCards = !results.areOfOneCard});
        section.brief = ReportText::tr("%n test(s)", nullptr, sections[title].size());
        for (qsizetype run = 0; run < speeds.size(); ++run) {
            Bar& bar = section.bars.emplaceBack(namedBar(results, run));
            bar.value = speeds[run] / reference;
            bar.figure = results.areOfOneCard && bar.value < 2 ? Wording::signedPercent(bar.value - 1)
                         : bar.value > 1                       ? Wording::factor(bar.value)
                                                               : Wording::share(bar.value);
            overall[run] += std::log(bar.value);
        }
    }
    for (Ranking& section : means.sections) {
        sortBars(section.bars, results, overall);
        section.bars.removeIf([&](const Bar& bar) { return results.areOfOneCard && bar.run == 0; });
    }
    return means;
}

ReportTable Means::table() const
{
    ReportTable table{.columns = {{ReportText::tr("Mean")}}};
    for (const Bar& bar : sections.value(0).bars)
        table.columns.append({bar.name, true});
    for (const Ranking& section : sections) {
        QStringList& cells = table.rows.emplaceBack(QStringList{section.title});
        std::ranges::transform(section.bars, std::back_inserter(cells), &Bar::figure);
    }
    return table;
}

} // namespace clgauge
