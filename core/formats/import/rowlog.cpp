#include "core/formats/import/rowlog.h"

#include "core/formats/import/metrics.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {

RowLog::RowLog(const QRegularExpression& labels, QList<Row> allRows, Findings& allFindings)
    : LogReader(labels, allFindings)
    , rows(std::move(allRows))
{
}

bool RowLog::take(const Label& label)
{
    const bool isTaken = label.is(u"row") ? takeRow(label) : takeHeader(label);
    if (isTaken)
        afterLastLabel = label.gap;
    return isTaken;
}

qsizetype RowLog::indexOf(const Label& label) const
{
    return std::ranges::find(rows, label.text(u"row"), &Row::label) - rows.begin();
}

bool RowLog::takeRow(const Label& label)
{
    const qsizetype index = indexOf(label);
    const auto figure = Figure::at(label.gap);
    const bool isUnsupported = label.gap.left(200).toString().simplified().startsWith(u"not supported");
    const bool isWhole = index < rows.size()
                         && (figure ? scaleOf(figure->unit, metricInfo(rows[index].metricId).unit) > 0 : isUnsupported);
    if (!isWhole || !isRow(label, figure, indexOf(next()) == index + 1 && next().is(u"row"), index == nextRow))
        return decline(label);
    beginResult(static_cast<int>(index), {rows[index].metricId});
    if (figure) {
        draft.add(rows[index].metricId, *figure, figure->unit);
        findings.use(label.gap.left(label.gap.indexOf(figure->printed)));
    } else {
        draft.add(rows[index].metricId, readingWithStatus(Status::Unsupported, u"not supported"));
    }
    nextRow = index + 1;
    return true;
}

QString RowLog::firstName(const Label& label) const
{
    // If the next label's line goes on with another, lines were joined, and the name may be wrapped.
    const bool isWrapped = label.gap.contains(u'\n') && !next().gap.contains(u'\n');
    return isWrapped ? cleanName(label.gap) : label.name();
}

void RowLog::failNextRows(qsizetype countForBuild)
{
    const auto failure = nextRow < rows.size() ? takeFailure(afterLastLabel, false) : std::nullopt;
    if (!failure)
        return;
    for (const Row& row : rows.mid(nextRow, failure->status == Status::BuildFailed ? countForBuild : 1))
        draft.add(row.metricId, *failure);
}

} // namespace clgauge::importing
