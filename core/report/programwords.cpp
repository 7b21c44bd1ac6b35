#include "core/report/programwords.h"

#include "core/model/notes/phrase.h"
#include "core/model/text.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

QString kernelsOfOneSide(const Comparison& comparison, const QString& name, qsizetype side, qsizetype other)
{
    QStringList titles;
    bool hasOtherAny = false;
    for (const Row& row : comparison.tests) {
        if (!program::isKernel(row->id) || program::nameOf(row->id) != name)
            continue;
        hasOtherAny |= row->cells[other].result.has_value();
        if (const auto& result = row->cells[side].result; result && !row->cells[other].result)
            titles << oneLine(result->title, 40);
    }
    if (titles.isEmpty() || !hasOtherAny)
        return {};
    constexpr qsizetype mostNamed = 3;
    if (titles.size() > mostNamed)
        titles = titles.mid(0, mostNamed)
                 << ReportText::tr("%n more", "tests", static_cast<int>(titles.size() - mostNamed));
    return ReportText::tr("Kernels of %1 that ran only in \"%2\": %3.")
        .arg(oneLine(name, 40), comparison.runs[side].tag, titles.join(ReportText::tr(", ")));
}

// As a share of what all of its program's kernels have lost, or gained.
double shareOfChange(const ReportRow& row, qsizetype run, const QList<Row>& rows)
{
    const auto lossOf = [run](const ReportRow& each) {
        const std::optional<double> before = each.cells.first().value;
        return before && each.cells[run].value ? *each.cells[run].value - *before : 0;
    };
    double all = 0;
    const QString siblings = row.id.section(u'.', 0, 2) + u'.';
    for (const Row& other : rows)
        all += other->id.startsWith(siblings) && lossOf(*other) * lossOf(row) > 0 ? lossOf(*other) : 0;
    return all == 0 ? 0 : lossOf(row) / all;
}

} // namespace

QStringList programFindings(const Comparison& comparison)
{
    QStringList lines;
    for (const Row& row : comparison.tests) {
        const QString name = program::nameOf(row->id);
        if (name.isEmpty() || program::isFollower(row->id))
            continue;
        const auto hasChanged = [](const ReportCell& cell) {
            return cell.judgement.obstacle == Obstacle::OtherProgram;
        };
        const qsizetype last = comparison.runs.size() - 1;
        if (std::ranges::any_of(row->cells, hasChanged))
            lines.prepend(
                ReportText::tr(
                    "%1 itself has changed, or its arguments or libraries. Its rows say nothing about the driver.")
                    .arg(oneLine(name, 40)));
        else
            lines << kernelsOfOneSide(comparison, name, 0, last) << kernelsOfOneSide(comparison, name, last, 0);
    }
    lines.removeAll(QString());
    return lines;
}

QStringList programRemarks(const Results& results)
{
    QStringList lines;
    for (const Row& row : results.tests) {
        const ReportCell& cell = row->cells.last();
        if (!cell.value || !cell.result || !cell.result->program)
            continue;
        const ProgramRecord& record = *cell.result->program;
        const TestResult baseline = row->cells.first().result.value_or(*cell.result);
        const qsizetype outputs = baseline.program.value_or(record).outputs.size();
        const QString check = record.outputs.isEmpty() || outputs == 0 ? ReportText::tr("Its results are not checked.")
                              : outputs > 1
                                  ? ReportText::tr("Its output differs from start to start, so it cannot be checked.")
                                  : QString();
        if (const QString text = joined({check, oneLine(record.remark.translated(), 300)}, " "); !text.isEmpty())
            lines << Wording::tagged(row->title, text);
    }
    return lines;
}

QString kernelLine(const ReportRow& row, qsizetype run, const QList<Row>& rows)
{
    const auto recordOf = [&](qsizetype side) {
        return row.cells[side].result ? row.cells[side].result->kernel : std::nullopt;
    };
    const std::optional<KernelRecord> before = recordOf(0);
    const std::optional<KernelRecord> after = recordOf(run);
    if (!before || !after)
        return {};
    const QLocale locale;
    QStringList parts;
    if (const Verdict verdict = row.cells[run].judgement.verdict; isChange(verdict))
        parts << (isWorse(verdict) ? ReportText::tr("%1 of the loss") : ReportText::tr("%1 of the gain"))
                     .arg(Wording::percent(shareOfChange(row, run, rows)));
    parts << ReportText::tr("launches: %1")
                 .arg(before->launches == after->launches
                          ? locale.toString(after->launches)
                          : locale.toString(before->launches) + " → " + locale.toString(after->launches));
    return dotted(parts);
}

QString ProgramAliases::of(const QString& id)
{
    const auto numbered = [this](const QString& kind, const QString& key) {
        if (!m_numbers.contains(key))
            m_numbers.insert(key, ++m_counts[kind]);
        return kind + u'-' + QString::number(m_numbers.value(key));
    };
    if (program::nameOf(id).isEmpty())
        return id;
    const QString name = numbered(QStringLiteral("program"), program::nameOf(id));
    if (program::isKernel(id))
        return program::kernelId(name, numbered(QStringLiteral("kernel"), id));
    return program::isFollower(id) ? program::figureId(name, numbered(QStringLiteral("figure"), id))
                                   : program::timeId(name);
}

QList<Run> ProgramAliases::appliedTo(QList<Run> runs)
{
    const auto withoutNames = [](const SavedText& note) {
        return note.mentions(Phrase::ProgramsSkipped) ? SavedText() : note;
    };
    for (Run& run : runs) {
        for (TestResult& result : run.results) {
            if (program::nameOf(result.id).isEmpty())
                continue;
            result.id = of(result.id);
            result.title = result.id.section(u'.', 3);
            for (Reading& reading : result.readings)
                reading.note = withoutNames(reading.note);
        }
        run.runningTest = of(run.runningTest);
        run.note = withoutNames(run.note);
    }
    return runs;
}

} // namespace clgauge
