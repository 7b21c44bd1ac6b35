#include "core/formats/text/post.h"

#include "core/report/functionreport.h"
#include "core/report/wording.h"

namespace clgauge {

Document Post::of(const Report& report, const QByteArray& png)
{
    Document document;
    const auto add = [&](Block::Kind kind, QStringList lines) {
        lines.removeAll(QString());
        if (!lines.isEmpty())
            document << Block{kind, lines};
    };
    add(Block::Title, {report.title});
    add(Block::Summary, report.causes + report.summary);
    add(Block::List, runLines(report) + report.system + report.alsoChanged);
    add(Block::Paragraph, QStringList{report.methodNote} + report.warnings);
    if (!png.isEmpty())
        document << Block{.kind = Block::Picture, .lines = report.summary, .png = png};
    if (const ReportTable table = tableOf(report); !table.rows.isEmpty())
        document << Block{.kind = Block::Cells, .table = table};
    add(Block::List, remarks(report));
    add(Block::Paragraph, {(direction(report) + u' ' + report.leftOut).trimmed()});
    if (!report.commands.isEmpty()) {
        // Comments become sentences, since a comment that is wrapped would end as a command.
        QStringList introduction{tr("To measure the same:")};
        QStringList commands;
        for (const QString& line : report.commands.join(u'\n').split(u'\n')) {
            if (line.startsWith(u"# "))
                introduction.prepend(line.mid(2));
            else
                commands << line;
        }
        introduction.removeDuplicates();
        add(Block::Paragraph, {introduction.join(u' ')});
        add(Block::Commands, commands);
    }
    return document;
}

Document Post::functionTables(const Report& report)
{
    const qsizetype mostRows = report.isShort ? 12 : 300;
    Document document;
    for (const ReportRow& row : report.isVersus ? QList<ReportRow>() : report.rows) {
        using enum FunctionReport::Depth;
        ReportTable table = FunctionReport(row.cells).table(report.runs, report.isShort ? Notable : FailingOrMoved);
        const qsizetype count = table.rows.size();
        if (count == 0)
            continue;
        table.rows = table.rows.mid(0, mostRows);
        const QString title = count > mostRows
                                  ? tr("%1, the first %2 of %3 functions").arg(row.title).arg(mostRows).arg(count)
                                  : row.title;
        document << Block{Block::Paragraph, {tr("%1:").arg(title)}} << Block{.kind = Block::Cells, .table = table};
    }
    return document;
}

Block Post::allRows(const Report& report)
{
    const ReportTable table = tableOf(report);
    return {Block::Details, {tr("All %n row(s)", nullptr, table.rows.size())}, table};
}

Block Post::footer()
{
    return {Block::Footer, {tr("Made with %1.").arg(Wording::tool(Tool::clgauge()))}};
}

QStringList Post::runLines(const Report& report)
{
    QStringList lines;
    for (const ReportRun& run : report.runs) {
        const QString tag = report.isComparison() ? run.tag : tr("Driver");
        const bool repeatsName = (report.runs.size() > 2 || report.isVersus) && run.name.contains(tag);
        lines << (repeatsName ? tr("%1; %2").arg(run.name, run.details)
                              : tr("%1: %2; %3").arg(tag, run.name, run.details));
    }
    return lines;
}

// What the table has no room for: why a test broke, or what its best shape hides. Rows with one reason share a line.
QStringList Post::remarks(const Report& report)
{
    QStringList sentences;
    QHash<QString, QStringList> titles;
    for (const ReportRow& row : report.isComparison() ? report.rows : QList<ReportRow>()) {
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            const ReportCell& cell = row.cells[i];
            QString sentence = cell.explanation;
            if (sentence.isEmpty())
                continue;
            sentence = tr("(%1): %2").arg(report.runs[i].tag, sentence);
            if (!titles.contains(sentence))
                sentences << sentence;
            titles[sentence] << row.title;
        }
    }
    for (QString& sentence : sentences)
        sentence = titles.value(sentence).join(tr(", ")) + u' ' + sentence;
    return sentences;
}

QString Post::direction(const Report& report)
{
    if (report.runs.size() > 2 && !report.isVersus)
        return tr("Each run is compared with %1, and a cell without words is unchanged.").arg(report.runs.first().tag);
    const auto isTime = [](const ReportRow& row) { return row.unit.isTime(); };
    const auto isRate = [](const ReportRow& row) { return row.hasPace && !row.unit.isTime(); };
    const bool hasTimes = report.history ? report.history->unit.isTime() : std::ranges::any_of(report.rows, isTime);
    const bool hasRates = report.history ? !hasTimes : std::ranges::any_of(report.rows, isRate);
    if (hasTimes && hasRates)
        return tr("Higher is better, except for times.");
    if (hasTimes)
        return tr("Lower is better.");
    return hasRates ? tr("Higher is better.") : QString();
}

} // namespace clgauge
