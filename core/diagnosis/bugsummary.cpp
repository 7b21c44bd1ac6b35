#include "core/diagnosis/bugsummary.h"

#include "core/analysis/health.h"
#include "core/formats/text/writers.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/codewords.h"
#include "core/report/wording.h"

#include <QRegularExpression>

namespace clgauge {
namespace {

QList<Fact> asLines(QList<Fact> facts)
{
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    for (Fact& fact : facts)
        fact = {oneLine(fact.label), oneLine(fact.value, 2000)};
    return facts;
}

// A driver gains dozens for displays and video with each release, and those would bury the rest.
QString extensionsInBrief(const QStringList& extensions)
{
    static const QRegularExpression ofCompute(
        "^cl_|cooperative|subgroup|shader_(b?float|int|atomic)|bit_storage|memory_model");
    const QStringList named = extensions.filter(ofCompute).mid(0, 5);
    const qsizetype others = extensions.size() - named.size();
    return joined({named.join(u' '), others > 0 ? QString("%1 in extensions.txt").arg(others) : QString()}, ", and ");
}

QList<Fact> changeFacts(const ReportRow& row, const Run& before, const Run& after)
{
    const auto side = [&](const ReportCell& cell, const Run& run) {
        const QString shape = cell.value ? cell.result->tuning.value_or(Tuning{}).shape.english : QString();
        return joined({cell.value ? cell.text + u' ' + row.display.symbol : cell.text, "driver " + run.driver.version,
                       run.driver.buildId.isEmpty() ? QString() : "build " + run.driver.buildId.left(7),
                       shape.isEmpty() ? QString() : "shape \"" + shape + u'"'},
                      ", ");
    };
    const std::optional<Interval>& interval = row.cells[1].judgement.interval;
    QList<Fact> facts{
        {"before", side(row.cells[0], before)},
        {"after", side(row.cells[1], after)},
        {Wording::percent(confidence) + " interval", interval ? Wording::interval(*interval, row.unit) : QString()},
        {"code", CodeWords::line(CodeChange::between(*before.find(row.id), *after.find(row.id)))}};
    for (const Difference& difference : alsoChanged(before, after))
        facts.append({"also changed", difference.label + u' ' + difference.before + " -> " + difference.after});
    facts.append({"lost", extensionsInBrief(extensionsOnlyIn(before, after))});
    facts.append({"gained", extensionsInBrief(extensionsOnlyIn(after, before))});
    return facts;
}

QStringList firstLinesOf(const QString& log, qsizetype most)
{
    QStringList lines = log.split(u'\n', Qt::SkipEmptyParts).mid(0, most);
    for (QString& line : lines)
        line = oneLine(line, 500);
    return lines;
}

} // namespace

QByteArray factLines(const QList<Fact>& facts)
{
    QString text;
    for (const Fact& fact : asLines(facts))
        text += (fact.label + u':').leftJustified(16) + u' ' + fact.value + u'\n';
    return text.toUtf8();
}

BugSummary BugSummary::of(const Run& run, const TestResult& result, const Catalog& catalog, const QString& command,
                          const std::optional<Change>& change)
{
    const Reading& reading = *result.decisiveReading();
    const QString what = change && reading.status == Status::Ok ? change->row.cells[1].words : idOf(reading.status);
    BugSummary summary{
        .headline = oneLine(QString("%1: %2 on %3, driver %4")
                                .arg(result.id, what, cardName(run.device), driverRelease(run.device, run.driver)),
                            400),
        .note = oneLine(reading.note.english, 2000),
        .change = change ? asLines(changeFacts(change->row, change->before, run)) : QList<Fact>(),
        .log = reading.log};
    summary.facts = asLines({
        {"test", (catalog.title(result.id, result.title) + ". " + catalog.description(result.id)).trimmed()},
        {"failed in",
         isFailure(reading.status) ? QString("pass %1 of %2").arg(reading.pass).arg(run.passes) : QString()},
        {"device", run.device.name},
        {"driver", run.driver.version},
        {"platform", run.device.platform},
        {displayName(run.driver.api), run.device.openclVersion},
        {"package", run.driver.package},
        {"library", run.driver.library},
        {"build id", run.driver.buildId},
        {"kernel", run.system.kernel},
        {"kernel driver", run.system.board.kernelDriver},
        {"firmware", run.system.board.firmware},
        {"distribution", run.system.distribution},
        {"tracker", trackerOf(run.device, run.driver)},
        {"measured by", Wording::tool(run.tool)},
        {"to repeat", command.section(u'\n', -1)},
        {"caution", command.section(u'\n', 0, -2).remove("# ")},
    });
    if (isUnsteady(result)) {
        summary.remarks << "The same work was right in other passes, which points at unstable hardware. Rule that out "
                           "before you report this against the driver.";
    }
    return summary;
}

QString BugSummary::finding() const
{
    return joined({headline, note, QString::fromUtf8(factLines(change))}, "\n\n").trimmed();
}

QString BugSummary::text(qsizetype mostLogLines) const
{
    QString text = joined({headline, note}, "\n\n") + "\n\n" + QString::fromUtf8(factLines(change + facts));
    if (!remarks.isEmpty())
        text += u'\n' + remarks.join(u'\n') + u'\n';
    if (const QStringList lines = firstLinesOf(log, mostLogLines); !lines.isEmpty()) {
        const bool isCut = log.split(u'\n', Qt::SkipEmptyParts).size() > lines.size();
        text += (isCut ? "\nThe log begins:\n    " : "\nThe log:\n    ") + lines.join(u"\n    ") + u'\n';
    }
    return text;
}

QString BugSummary::markdown(const QString& archive) const
{
    // The rest is in the archive.
    static const QStringList leftOut{"test", "platform", "library", "build id", "lost", "gained", "tracker"};
    QStringList items;
    QStringList commands;
    for (const Fact& fact : change + facts) {
        if (fact.label == u"without clgauge")
            commands << "unzip " + archive << "cd " + archive.section(u'.', 0, -2) << fact.value;
        else if (!leftOut.contains(fact.label))
            items << fact.label + ": " + oneLine(fact.value, 300);
    }
    Document document{{Block::Title, {headline}},
                      {Block::Paragraph, note.isEmpty() ? QStringList() : QStringList{oneLine(note, 600)}},
                      {Block::List, items},
                      {Block::Commands, firstLinesOf(log, 8)},
                      {Block::Paragraph, remarks},
                      {Block::Paragraph,
                       {"The attached " + archive
                        + (commands.isEmpty() ? " has the details."
                                              : " has the details, and a program that shows this without clgauge:")}},
                      {Block::Commands, commands}};
    document.removeIf([](const Block& block) { return block.lines.isEmpty(); });
    return writeMarkdown(document, TextFormat::Markdown);
}

} // namespace clgauge
