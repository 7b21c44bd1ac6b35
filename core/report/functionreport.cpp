#include "core/report/functionreport.h"

#include "core/model/text.h"

namespace clgauge {
namespace {

constexpr qsizetype mostFunctionsInALine = 3;
constexpr qsizetype mostFunctionsInFull = 300;

FunctionChange changeOfOutcomes(const FunctionOutcome* before, const FunctionOutcome* after)
{
    if (!after)
        return FunctionChange::None;
    const std::optional<FunctionFault> first = before ? before->fault() : std::nullopt;
    const std::optional<FunctionFault> second = after->fault();
    return changeBetween(first ? &*first : nullptr, second ? &*second : nullptr);
}

} // namespace

FunctionReport::FunctionReport(const QList<ReportCell>& cells)
    : m_cells(cells)
{
    QHash<QString, qsizetype> positions;
    QList<bool> hasFunctions;
    for (qsizetype run = 0; run < m_cells.size(); ++run) {
        const auto& result = m_cells.at(run).result;
        const Reading* reading = result ? result->decisiveReading() : nullptr;
        hasFunctions << (reading && !reading->functions.isEmpty());
        for (qsizetype i = 0; reading && i < reading->functions.size(); ++i) {
            const FunctionOutcome& outcome = reading->functions.at(i);
            if (!positions.contains(outcome.function)) {
                positions.insert(outcome.function, m_lines.size());
                m_lines.append({oneLine(outcome.function, 160), QList<const FunctionOutcome*>(m_cells.size())});
            }
            m_lines[positions.value(outcome.function)].outcomes[run] = &outcome;
        }
    }
    for (Line& line : m_lines) {
        if (line.lastFailure())
            line.change = FunctionChange::StillFailing;
        for (qsizetype run = 1; run < m_cells.size() && hasFunctions.first(); ++run)
            line.change = std::min(line.change, changeOfOutcomes(line.outcomes.first(), line.outcomes[run]));
    }
    std::ranges::stable_sort(m_lines, {}, [](const Line& line) {
        const FunctionOutcome* failure = line.lastFailure();
        return std::tuple(line.change, failure && failure->wrong > 0 && failure->wrong == failure->wrongSpecial,
                          !line.hasMoved());
    });
}

const FunctionOutcome* FunctionReport::Line::lastFailure() const
{
    const auto found =
        std::find_if(outcomes.rbegin(), outcomes.rend(), [](auto* outcome) { return outcome && outcome->hasFailed(); });
    return found == outcomes.rend() ? nullptr : *found;
}

bool FunctionReport::Line::hasMoved() const
{
    const FunctionOutcome* first = outcomes.first();
    return first && std::ranges::any_of(outcomes, [=](auto* outcome) {
               return outcome && outcome->worstError != first->worstError;
           });
}

QString FunctionReport::standing(const FunctionOutcome* outcome)
{
    if (!outcome)
        return QStringLiteral("–");
    if (outcome->hasFailed() && outcome->wrong == 0)
        return displayName(outcome->status);
    const QString error =
        outcome->worstError ? tr("%1 ulp").arg(QLocale().toString(*outcome->worstError, 'g', 4)) : QString();
    if (outcome->wrong > 0)
        return joined({error, tr("%Ln wrong", nullptr, static_cast<int>(outcome->wrong))}, tr(", "));
    return error.isEmpty() ? tr("correct") : error;
}

QString FunctionReport::noteOn(const Line& line)
{
    const FunctionOutcome* failure = line.lastFailure();
    if (line.change == FunctionChange::Mended)
        return tr("Mended.");
    if (!failure)
        return {};
    const QString what = oneLine(failure->failure().translated(), 600);
    if (line.change == FunctionChange::NewlyFailing)
        return tr("Newly failing. %1").arg(what);
    return line.change == FunctionChange::FailingMore ? tr("Failing more. %1").arg(what) : what;
}

ReportTable FunctionReport::table(const QList<ReportRun>& runs, Depth depth) const
{
    ReportTable table{.columns = {{tr("Function")}}};
    for (const ReportRun& run : runs)
        table.columns.append({runs.size() > 1 ? run.tag : tr("Worst error"), true});
    table.columns << ReportTable::Column{tr("Limit"), true} << ReportTable::Column{tr("Note")};
    const FunctionChange lastListed = depth == Depth::Notable ? lastNotable() : FunctionChange::StillFailing;
    for (const Line& line : m_lines) {
        if (line.change > lastListed && depth != Depth::All && !(depth == Depth::FailingOrMoved && line.hasMoved()))
            continue;
        QStringList cells{line.function};
        QString limit;
        for (const FunctionOutcome* outcome : line.outcomes) {
            cells << standing(outcome);
            limit = outcome && outcome->limit ? tr("%1 ulp").arg(QLocale().toString(*outcome->limit)) : limit;
        }
        table.rows << cells + QStringList{limit, noteOn(line)};
    }
    return table;
}

FunctionChange FunctionReport::lastNotable() const
{
    return m_cells.size() > 1 ? FunctionChange::Mended : FunctionChange::StillFailing;
}

QString FunctionReport::inFull() const
{
    QStringList sentences{changes(mostFunctionsInFull)};
    for (const Line& line : m_lines.mid(0, mostFunctionsInFull)) {
        if (const FunctionOutcome* last = line.outcomes.last();
            line.change <= lastNotable() && last && last->hasFailed())
            sentences << oneLine(last->failure().translated(), 600);
    }
    return joined(sentences, " ");
}

QString FunctionReport::changes(qsizetype most) const
{
    using enum FunctionChange;
    return joined({listOf(NewlyFailing, most), listOf(FailingMore, most), listOf(Mended, most)}, " ");
}

QString FunctionReport::listOf(FunctionChange change, qsizetype most) const
{
    QStringList entries;
    for (const Line& line : m_lines) {
        if (line.change == change)
            entries << tr("%1 [%2 → %3]")
                           .arg(line.function, standing(line.outcomes.first()), standing(line.outcomes.last()));
    }
    if (entries.size() > most)
        entries = entries.first(most) << tr("%Ln more", nullptr, static_cast<int>(entries.size() - most));
    constexpr std::array patterns{QT_TR_NOOP("Newly failing: %1."), QT_TR_NOOP("Failing more: %1."),
                                  QT_TR_NOOP("Mended: %1.")};
    return entries.isEmpty() ? QString()
                             : tr(patterns.at(static_cast<std::size_t>(change))).arg(entries.join(tr("; ")));
}

void FunctionReport::describe(ReportCell& cell) const
{
    using enum FunctionChange;
    const auto count = [this](FunctionChange change) {
        return static_cast<int>(std::ranges::count(m_lines, change, &Line::change));
    };
    const Verdict verdict = cell.judgement.verdict;
    if (verdict == Verdict::Unchanged) {
        cell.words = tr("none wrong");
    } else if (isChange(verdict) && !changes(1).isEmpty()) {
        const int worse = count(NewlyFailing) + count(FailingMore);
        cell.words = worse > 0 ? tr("broken: %Ln function(s)", nullptr, worse)
                               : tr("fixed: %Ln function(s)", nullptr, count(Mended));
        cell.explanation = changes(mostFunctionsInALine);
        cell.remark =
            joined({cell.explanation,
                    worse > 0 ? oneLine(m_lines.first().lastFailure()->failure().translated(), 600) : QString()},
                   " ");
    } else if (cell.hasOldFaults) {
        cell.words = tr("same faults as before");
        cell.explanation = tr("The same %Ln function(s) failed before.", nullptr, count(StillFailing));
        cell.remark = cell.explanation;
    }
}

} // namespace clgauge
