#include "core/report/buildreport.h"

#include "core/analysis/cardmatch.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/report/alsochanged.h"
#include "core/report/overview/specifications.h"
#include "core/report/privacy.h"
#include "core/report/runnames.h"
#include "core/report/stabilitywords.h"
#include "core/report/tags.h"
#include "core/report/texts.h"
#include "core/report/warnings.h"

namespace clgauge {
namespace {

// Where "Also changed" can tell the rest, the baseline's system is enough.
QStringList systemLines(const QList<ReportRun>& runs, bool ofOneCard)
{
    QStringList lines;
    QStringList seen;
    for (const ReportRun& run : runs) {
        QStringList parts;
        for (const Fact& fact : run.system.mid(0, 20))
            parts << fact.label + u' ' + fact.value;
        const QString text = parts.join(ReportText::tr(", "));
        if (text.isEmpty() || seen.contains(text) || (ofOneCard && !seen.isEmpty()))
            continue;
        seen << text;
        const bool isShared = std::ranges::all_of(runs, [&](const ReportRun& other) {
            return std::ranges::equal(other.system, run.system, {}, &Fact::value, &Fact::value);
        });
        lines << (isShared ? ReportText::tr("System: %1").arg(text)
                           : ReportText::tr("System (%1): %2").arg(run.tag, text));
    }
    return lines;
}

Report reportOnRun(Heading heading, const Results& results, const Run& run, const Catalog& catalog)
{
    RunBody body{results, Overview::of(run, catalog), specificationsOf(run)};
    body.groupByChange();
    // Where health says only how many tests passed or failed, the counts have that too.
    const Overview& overview = body.overview;
    if (overview.level == Health::Level::Healthy || overview.level == Health::Level::Doubtful
        || !overview.advice.isEmpty())
        heading.summary << joined({overview.sentence, overview.advice}, " ");
    heading.summary << body.overview.counts;
    heading.warnings = warningsOf(body);
    return {heading, body};
}

Report reportOnStability(Heading heading, const Results& results, const Run& run, const Catalog& catalog)
{
    StabilityBody body{{results, overviewOfStability(run, catalog), stabilityFactsOf(run) + specificationsOf(run)}};
    body.groupByChange();
    QStringList facts;
    for (const Fact& fact : stabilityFactsOf(run))
        facts << ReportText::tr("%1: %2").arg(fact.label, fact.value);
    heading.summary = {joined(QStringList{body.overview.sentence} + body.overview.notes, " ")};
    heading.methodNote = dotted(facts) + ". " + body.overview.counts;
    // Its sentence tells of its end, and heat is its subject.
    if (!run.note.isEmpty())
        heading.warnings = {oneLine(run.note.translated(), 400)};
    return {heading, body};
}

Report reportOnCards(Heading heading, const Results& results, const QList<Run>& runs, const Catalog& catalog)
{
    const CardsBody body = CardsBody::of(results);
    heading.summary = {body.summary()};
    // Cards that were measured together are one machine's, whose owner wants to know that each is well.
    for (qsizetype i = 0; i < runs.size(); ++i) {
        if (runs[i].turnsOf.isEmpty() || runs[i].turnsOf != runs.first().turnsOf)
            continue;
        const Overview overview = Overview::of(runs[i], catalog);
        heading.health << ReportText::tr("%1: %2").arg(results.runs[i].tag,
                                                       joined({overview.sentence, overview.advice}, " "));
    }
    heading.methodNote = body.methodNote();
    heading.warnings = warningsOf(body);
    return {heading, body};
}

Report reportOnChanges(Heading heading, const Results& results, const QList<Run>& runs)
{
    const Comparison comparison = Comparison::of(results);
    heading.causes = comparison.causes();
    if (const QString warm = warmChange(runs.first(), runs.last()); !warm.isEmpty())
        heading.causes << warm;
    heading.summary = comparison.summaries();
    heading.alsoChanged = alsoChangedLines(runs, comparison);
    heading.alsoChangedInBrief = alsoChangedInBrief(runs, comparison);
    heading.warnings = warningsOf(comparison);
    return runs.size() == 2 ? Report{heading, PairBody{comparison}} : Report{heading, SeriesBody{comparison}};
}

} // namespace

Report buildReport(QList<Run> runs, const Catalog& catalog, Audience audience, const QStringList& cardNames,
                   const QList<BarChoice>& bars)
{
    if (runs.isEmpty())
        throw Error(ReportText::tr("There is no run to show."));
    // This is decided first, because anonymizing removes what tells two cards of one name apart.
    const bool ofOneCard =
        std::all_of(runs.cbegin() + 1, runs.cend(), [&](const Run& run) { return isSameCard(runs.constFirst(), run); });
    if (audience == Audience::Public)
        runs = anonymized(runs);

    Results results = Results::of(runs, catalog, ofOneCard, audience == Audience::Owner ? cardNames : QStringList());
    results.applyBarChoices(bars);
    const Heading heading{.title = RunNames::title(runs, ofOneCard),
                          .subtitle = driversInBrief(runs, ofOneCard, bars),
                          .system = systemLines(results.runs, ofOneCard),
                          .commands = repeatCommands(runs, catalog, ofOneCard)};
    if (runs.size() == 1)
        return (runs.first().stability ? reportOnStability : reportOnRun)(heading, results, runs.first(), catalog);
    return ofOneCard ? reportOnChanges(heading, results, runs) : reportOnCards(heading, results, runs, catalog);
}

Comparison compare(const QList<Run>& runs, const Catalog& catalog)
{
    return Comparison::of(Results::of(runs, catalog, true));
}

Report buildDeviceReport(const Run& run)
{
    const QList<Run> runs{anonymized(run)};
    const DeviceBody body{RunNames::title(runs, true), driversInBrief(runs, true), cardFactsOf(runs.first())};
    return {{.title = body.card, .subtitle = body.driver}, body};
}

} // namespace clgauge
