#include "core/formats/import/labelscanner.h"

#include "core/formats/import/findings.h"
#include "core/formats/import/pastedtext.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

// Time stamps, bullets, fences, tags and table cells may come before a label. Words make it prose.
bool isDecoration(QStringView lead)
{
    static const QRegularExpression decoration(R"((?:\A|[|>\]]|```\w*+|\dZ)\PL*+\z)");
    return decoration.match(cleanName(lead.trimmed().right(80))).hasMatch();
}

} // namespace

QStringView Label::tail() const
{
    const qsizetype end = gap.indexOf(u'\n');
    return (end < 0 ? gap : gap.left(end)).trimmed();
}

QString Label::name() const
{
    // What is left of quote marks and line breaks when lines were joined.
    static const QRegularExpression remains(R"((?:\s*+(?:(?<=\s)>++|<br ?/?>))++\z)");
    if (const QString cells = cleanName(gap); words.endsWith(u'|') && cells.contains(u'|'))
        return cells.section(u'|', 0, 0).trimmed();
    // A mail program may have wrapped the line after the label or, if it has joined lines, anywhere.
    const bool wrapped = gap.trimmed().count(u'\n') <= (sharesLine ? 1 : 0);
    return cleanName(wrapped ? gap : tail()).remove(remains);
}

LabelScanner::LabelScanner(const QRegularExpression& labels, const QString& text)
    : m_text(text)
    , m_matches(labels.globalMatch(text))
{
    m_next = take();
}

bool LabelScanner::advance()
{
    m_current = std::exchange(m_next, take());
    return m_current.match.hasMatch();
}

Label LabelScanner::take()
{
    if (!m_matches.hasNext())
        return {};
    Findings::checkRowCount(++m_count);

    Label label{m_matches.next()};
    const QStringView before = m_text.mid(m_takenUpTo, label.position() - m_takenUpTo);
    const qsizetype lineStart = before.lastIndexOf(u'\n') + 1;
    const bool followsLabel = lineStart == 0 && m_count > 1;
    label.startsLine = !followsLabel && isDecoration(before.mid(lineStart));
    // In text that was joined and wrapped again, a line end means nothing.
    const bool isReflowed = m_next.sharesLine && before.indexOf(u'\n') + 1 == lineStart && lineStart < before.size();
    label.sharesLine = followsLabel || (isReflowed && !label.startsLine);

    m_takenUpTo = label.match.capturedEnd();
    const qsizetype end = m_matches.hasNext() ? m_matches.peekNext().capturedStart() : m_text.size();
    label.gap = m_text.mid(m_takenUpTo, end - m_takenUpTo);
    label.gap = label.gap.left(label.gap.indexOf(endOfLog));
    label.words = m_text.mid(label.position(), label.match.capturedLength());
    return label;
}

QString wordsPattern(const QString& words)
{
    return QRegularExpression::escape(words).replace(QLatin1String("\\ "), QLatin1String("\\s++"));
}

} // namespace clgauge::importing
