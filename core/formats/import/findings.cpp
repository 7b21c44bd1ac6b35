#include "core/formats/import/findings.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"
#include "core/model/error.h"

namespace clgauge::importing {
namespace {

constexpr int maxMentions = 20;

} // namespace

void Findings::add(const Draft& draft)
{
    if (!draft.isEmpty()) {
        checkRunCount(m_drafts.size() + 1);
        m_drafts << draft;
    } else if (!draft.device.name.isEmpty()) {
        skip(tr("%1 names the device \"%2\", but gives no result for it.").arg(draft.tool.name, draft.device.name));
    }
}

void Findings::skip(const QString& sentence)
{
    if (m_skipped.contains(sentence))
        return;
    if (m_skipped.size() < maxMentions)
        m_skipped << sentence;
    else
        m_skippedMore = true;
}

void Findings::skipRow(QStringView row)
{
    skip(tr("Left out \"%1\", which is not a row that clgauge can read.").arg(cleanName(row).left(80)));
}

void Findings::skipBackend(const QString& backend)
{
    if (!m_backends.contains(backend) && m_backends.size() < maxMentions)
        m_backends << backend;
}

QList<Draft> Findings::drafts() const
{
    QList<Draft> drafts = m_drafts;
    std::ranges::stable_sort(drafts, {}, &Draft::position);
    return drafts;
}

QStringList Findings::skipped() const
{
    QStringList sentences = m_skipped;
    if (!m_backends.isEmpty()) {
        sentences.prepend(tr("Left out the results of clpeak's other back ends, since they are not OpenCL: %1.")
                              .arg(m_backends.join(QLatin1String(", "))));
    }
    if (m_skippedMore)
        sentences << tr("More was left out than is listed here.");
    return sentences;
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
