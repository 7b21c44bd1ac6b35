#include "core/formats/text/post.h"

#include "core/formats/text/texts.h"
#include "core/model/text.h"
#include "core/report/columns.h"
#include "core/report/functionreport.h"
#include "core/report/ranking.h"

namespace clgauge {
namespace {

// What a post says around its table, which differs with the report's body.
struct PostParts {
    QStringList runs;
    QStringList remarks;
    QString direction;
    std::optional<Means> means;
};

QString directionOf(bool hasTimes, bool hasRates)
{
    if (hasTimes && hasRates)
        return PostText::tr("Higher is better, except for times.");
    if (hasTimes)
        return PostText::tr("Lower is better.");
    return hasRates ? PostText::tr("Higher is better.") : QString();
}

QString directionOf(const Results& results)
{
    const QList<RowGroup> groups = results.groupsButSweeps();
    const auto isTime = [](const RowGroup& group) { return group.row->unit.isTime(); };
    const auto isRate = [&](const RowGroup& group) { return group.row->hasPace() && !isTime(group); };
    return directionOf(std::ranges::any_of(groups, isTime), std::ranges::any_of(groups, isRate));
}

QString taggedRunLine(const QString& tag, const ReportRun& run)
{
    return PostText::tr("%1: %2; %3").arg(tag, run.name, run.details);
}

// A tag that is part of its run's name is not said twice.
QStringList namedRunLines(const Results& results)
{
    QStringList lines;
    for (const ReportRun& run : results.runs)
        lines << (run.name.contains(run.tag) ? PostText::tr("%1; %2").arg(run.name, run.details)
                                             : taggedRunLine(run.tag, run));
    return lines;
}

// The table has no room for why a test broke, or for what its best shape hides. Rows with one reason share a line.
QStringList remarksOn(const Comparison& comparison)
{
    QStringList sentences;
    QHash<QString, QStringList> titles;
    for (const RowGroup& group : comparison.groupsButSweeps()) {
        for (qsizetype run = 0; run < comparison.runs.size(); ++run) {
            const QString& explanation = group.row->cells[run].explanation;
            if (explanation.isEmpty())
                continue;
            const QString sentence = PostText::tr("(%1): %2").arg(comparison.runs[run].tag, explanation);
            if (!titles.contains(sentence))
                sentences << sentence;
            titles[sentence] << group.title;
        }
    }
    for (QString& sentence : sentences)
        sentence = titles.value(sentence).join(PostText::tr(", ")) + u' ' + sentence;
    return sentences;
}

PostParts partsOf(const RunBody& body)
{
    return {.runs = {taggedRunLine(PostText::tr("Driver"), body.runs.first())}, .direction = directionOf(body)};
}

PostParts partsOf(const PairBody& body)
{
    return {{taggedRunLine(body.runs[0].tag, body.runs[0]), taggedRunLine(body.runs[1].tag, body.runs[1])},
            remarksOn(body),
            directionOf(body)};
}

PostParts partsOf(const SeriesBody& body)
{
    return {
        namedRunLines(body), remarksOn(body),
        PostText::tr("Each run is compared with %1, and a cell without words is unchanged.").arg(body.runs.first().tag),
        Means::of(body)};
}

PostParts partsOf(const CardsBody& body)
{
    return {.runs = namedRunLines(body), .direction = directionOf(body), .means = Means::of(body)};
}

PostParts partsOf(const HistoryBody& history)
{
    return {.direction = directionOf(history.unit.isTime(), !history.unit.isTime())};
}

PostParts partsOf(const HeatMapBody&)
{
    return {};
}

PostParts partsOf(const DeviceBody&)
{
    return {};
}

Document functionTables(const Results& results, bool isShort)
{
    const qsizetype mostRows = isShort ? 12 : 300;
    Document document;
    for (const RowGroup& group : results.groups) {
        using enum FunctionReport::Depth;
        ReportTable table = FunctionReport(group.row->cells).table(results.runs, isShort ? Notable : FailingOrMoved);
        const qsizetype count = table.rows.size();
        if (count == 0)
            continue;
        table.rows = table.rows.mid(0, mostRows);
        const QString title =
            count > mostRows
                ? PostText::tr("%1, the first %2 of %3 functions").arg(group.title).arg(mostRows).arg(count)
                : group.title;
        document << Block{Block::Paragraph, {PostText::tr("%1:").arg(title)}}
                 << Block{.kind = Block::Cells, .table = table};
    }
    return document;
}

} // namespace

Document postOf(const Report& report, const QByteArray& png, bool hasMeans)
{
    const Heading& heading = report.heading;
    const PostParts parts = std::visit([](const auto& body) { return partsOf(body); }, report.body);
    Document document;
    const auto add = [&](Block::Kind kind, QStringList lines) {
        lines.removeAll(QString());
        if (!lines.isEmpty())
            document << Block{kind, lines};
    };
    add(Block::Title, {heading.title});
    add(Block::Summary, heading.causes + heading.health + heading.summary);
    // A long list is cut at its end, which must cost only runs.
    const bool hasManyRuns = parts.runs.size() > 2;
    add(Block::List, hasManyRuns ? parts.runs : QStringList());
    add(Block::List, (hasManyRuns ? QStringList() : parts.runs) + heading.system + heading.alsoChanged);
    add(Block::Paragraph, QStringList{heading.methodNote} + heading.warnings);
    if (!png.isEmpty())
        document << Block{.kind = Block::Picture, .lines = heading.summary, .png = png};
    if (const ReportTable table = tableOf(report); !table.rows.isEmpty())
        document << Block{.kind = Block::Cells, .table = table};
    add(Block::List, parts.remarks);
    add(Block::Paragraph, {joined({parts.direction, heading.leftOut}, " ")});

    if (parts.means && !parts.means->sections.isEmpty() && hasMeans) {
        add(Block::Paragraph, {PostText::tr("%1:").arg(parts.means->title)});
        document << Block{.kind = Block::Cells, .table = parts.means->table()};
        add(Block::Paragraph, {joined({parts.means->failures, parts.means->leftOut}, " ")});
    }
    if (!heading.commands.lines.isEmpty()) {
        // The cautions are sentences here, since a comment that is wrapped would end as a command.
        add(Block::Paragraph,
            {(heading.commands.cautions + QStringList{PostText::tr("To measure the same:")}).join(u' ')});
        add(Block::Commands, heading.commands.lines);
    }
    return document;
}

Document functionTablesOf(const Report& report)
{
    const auto* results = report.as<Results>();
    const auto* comparison = report.as<Comparison>();
    return results ? functionTables(*results, comparison && comparison->isShort) : Document();
}

} // namespace clgauge
