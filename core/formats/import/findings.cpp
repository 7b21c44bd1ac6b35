#include "core/formats/import/findings.h"

#include "core/formats/import/diffs.h"
#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/signs.h"
#include "core/model/error.h"

namespace clgauge::importing {

Findings::Findings(const QString& pasted)
    : m_text(unfoldDiffs(cleanPastedText(pasted), m_skipped))
    , m_used(m_text.size())
    , m_failuresUsed(m_text.size())
    , m_quoted(m_text.size())
{
}

void Findings::add(const Draft& draft)
{
    if (!draft.isEmpty()) {
        checkRunCount(m_drafts.size() + 1);
        m_drafts << draft;
    } else if (!draft.device.name.isEmpty()) {
        skip(tr("%1 names the device \"%2\", but gives no result for it.").arg(draft.tool.name, draft.device.name));
    }
}

void Findings::use(QStringView part)
{
    m_used.fill(true, part.begin() - m_text.cbegin(), part.end() - m_text.cbegin());
    useFailuresIn(part);
}

void Findings::useFailuresIn(QStringView part)
{
    m_failuresUsed.fill(true, part.begin() - m_text.cbegin(), part.end() - m_text.cbegin());
}

void Findings::skip(const QString& sentence)
{
    if (m_skipped.contains(sentence))
        return;
    if (m_skipped.size() < maxMentions)
        m_skipped << sentence;
    else
        ++m_unlistedCount;
}

void Findings::skipRow(QStringView row)
{
    const QString quote = cleanName(row);
    skip(quote.count(u'|') > 1
             ? tr("Left out \"%1\". In a table, a row needs one whole figure, below the name of its test.").arg(quote)
             : tr("Left out \"%1\", which is not one whole figure of a known test.").arg(quote));
}

void Findings::skipRowAt(qsizetype position)
{
    if (const auto line = m_used.testBit(position) ? std::nullopt : quoteLineAt(position))
        skipRow(*line);
}

void Findings::skipBackend(const QString& backend)
{
    if (!m_backends.contains(backend) && m_backends.size() < maxMentions)
        m_backends << backend;
}

std::optional<QString> Findings::quoteLineAt(qsizetype position)
{
    // A longer one is a whole log that was joined, so each part of it counts as a line.
    constexpr qsizetype longestLine = 1000;
    if (m_quoted.testBit(position))
        return std::nullopt;
    const qsizetype from = std::max<qsizetype>(position - longestLine, 0);
    const QStringView around = QStringView(m_text).mid(from, 2 * longestLine + 1);
    qsizetype start = from + around.left(position - from).lastIndexOf(u'\n') + 1;
    qsizetype end = from + around.left(around.indexOf(u'\n', position - from)).size();
    const qsizetype nearStart = std::max(start, position - 60);
    if (end - start > longestLine) {
        start = nearStart;
        end = std::min(end, start + 200);
    }
    m_quoted.fill(true, start, end);
    return cleanName(QStringView(m_text).left(end).mid(position - start < 200 ? start : nearStart));
}

void Findings::skipFailureAt(qsizetype position)
{
    const auto line = quoteLineAt(position);
    if (!line)
        return;
    const auto next = std::ranges::upper_bound(m_drafts, position, {}, &Draft::position);
    if (next == m_drafts.begin())
        skip(tr("The tool or a driver crashed or failed before anything was measured: \"%1\".").arg(*line));
    else
        skip(tr("After results of \"%1\" comes a failure that belongs to no test: \"%2\".")
                 .arg(next[-1].device.name, *line));
}

QList<Draft> Findings::drafts() const
{
    QList<Draft> drafts = m_drafts;
    std::ranges::stable_sort(drafts, {}, &Draft::position);
    return drafts;
}

QStringList Findings::takeSkipped()
{
    m_drafts = drafts();
    const auto reportUnused = [this](const QRegularExpression& signs, const QBitArray& used, auto report) {
        int count = 0;
        for (const QRegularExpressionMatch& match : signs.globalMatch(m_text)) {
            checkRowCount(++count);
            if (!used.testBit(match.capturedStart()))
                (this->*report)(match.capturedStart());
        }
    };
    reportUnused(failureSigns(), m_failuresUsed, &Findings::skipFailureAt);
    reportUnused(resultSigns(), m_used, &Findings::skipRowAt);
    if (!m_backends.isEmpty()) {
        m_skipped.prepend(
            tr("Left out the results of clpeak's other back ends, since they are not OpenCL or Vulkan: %1.")
                .arg(m_backends.join(QLatin1String(", "))));
    }
    if (m_unlistedCount > 0)
        m_skipped << tr("Lines left out besides these: %L1.").arg(m_unlistedCount);
    return std::move(m_skipped);
}

void Findings::checkRunCount(qsizetype count)
{
    if (count > maxRunsPerFile)
        throw Error(tr("The text holds more than the limit of %L1 runs.").arg(maxRunsPerFile));
}

void Findings::checkRowCount(qsizetype count)
{
    if (count > maxRowsPerFile)
        throw Error(tr("The text holds more than the limit of %L1 rows.").arg(maxRowsPerFile));
}

} // namespace clgauge::importing
