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

// Whether a label that ends in a bar is the title of a table's column, so that the cell after it is no value. A table
// of labels and their values has two columns, and goes on with the next label.
bool isColumnTitle(QStringView rest, qsizetype toNextLabel)
{
    static const QRegularExpression head(R"(\A([^\n]*+)\n *+[|+]?(?: *+:?-++:? *+[|+](?= *+:?-))++[-:|+ ]*+(?:\n|\z))"
                                         R"((?:[| ]*+\n)*+[| ]*+)");
    const QString start = rest.left(2000).toString();
    const QRegularExpressionMatch match = head.match(start);
    if (!match.hasMatch() || Figure::at(match.capturedView(1)))
        return false;
    const auto cells = match.capturedView(1).split(u'|');
    const auto filled = std::ranges::count_if(cells, [](QStringView cell) { return !cell.trimmed().isEmpty(); });
    return filled != 1 || toNextLabel != match.capturedEnd();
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

QRegularExpressionMatch LabelScanner::nextMatch()
{
    while (m_matches.hasNext()) {
        Findings::checkRowCount(++m_count);
        QRegularExpressionMatch match = m_matches.next();
        const qsizetype end = match.capturedEnd();
        const qsizetype toNextLabel = m_matches.hasNext() ? m_matches.peekNext().capturedStart() - end : -1;
        if (!match.capturedView().endsWith(u'|') || !isColumnTitle(m_text.mid(end), toNextLabel))
            return match;
    }
    return {};
}

Label LabelScanner::take()
{
    Label label{nextMatch()};
    if (!label.match.hasMatch())
        return {};
    const QStringView before = m_text.mid(m_takenUpTo, label.position() - m_takenUpTo);
    const qsizetype lineStart = before.lastIndexOf(u'\n') + 1;
    const bool followsLabel = lineStart == 0 && m_takenUpTo > 0;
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
