#include "core/formats/import/diffs.h"

#include "core/formats/import/findings.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

constexpr int widestDiffLine = 400;
constexpr int mostPanes = 8;

QString oneAfterTheOther(const QString& first, const QString& second)
{
    return QStringList{{}, endOfLog, first, endOfLog, second, endOfLog, {}}.join(u'\n');
}

std::optional<QString> unfoldUnified(const QString& block)
{
    static const QRegularExpression hunk(R"((?m)^[ \t]*+@@ -\d)");
    static const QRegularExpression removed(R"((?m)^[ \t]*+-(?!-).{0,200}?(?:[:=|].{0,80}?\d\.\d|ersion *+:))");
    static const QRegularExpression added(QString(removed.pattern()).replace("-(?!-)", R"(\+(?!\+))"));
    // Without a hunk's header, one kind of mark alone is a list.
    const qsizetype firstHunk = block.indexOf(hunk);
    if (firstHunk < 0 && !(block.contains(removed) && block.contains(added)))
        return std::nullopt;
    const qsizetype start = std::max<qsizetype>(firstHunk, 0);
    QString before;
    QString after;
    for (const QStringView line : QStringView(block).mid(start).tokenize(u'\n')) {
        const QStringView marked = line.trimmed();
        if (marked.startsWith(u'-') || marked.startsWith(u'+')) {
            (marked.front() == u'-' ? before : after).append(marked.mid(1)).append(u'\n');
        } else {
            for (QString* side : {&before, &after})
                side->append(marked.startsWith(u"@@") ? QStringView(&missingLines, 1) : line).append(u'\n');
        }
    }
    return block.left(start) + oneAfterTheOther(before, after);
}

QStringList linesWithoutTabs(const QString& block)
{
    QStringList lines;
    for (const QStringView line : QStringView(block).tokenize(u'\n')) {
        QString& plain = lines.emplaceBack();
        for (const QChar character : line) {
            const bool expands = character == u'\t' && plain.size() < widestDiffLine;
            plain.resize(expands ? plain.size() / 8 * 8 + 8 : plain.size() + 1, expands ? u' ' : character);
        }
    }
    return lines;
}

// Where two logs stand side by side, many lines have one label twice.
struct Panes {
    qsizetype twinLines = 0;
    qsizetype first = 0;
    qsizetype last = 0;
    qsizetype leftEnd = 0;
    qsizetype rightStart = widestDiffLine;
    bool hasMarks = false;

    static const QRegularExpression& twin()
    {
        static const QRegularExpression pattern(
            R"((?m)^(?=.{0,400}+$)[\s|]*?(\pL[\w -]{1,40}?\w)(?: \(|[ \t]*+[:=|]).*?(?<=[^\s|<>])([ \t|<>]++)\1(?: \(|[ \t]*+[:=|]))");
        return pattern;
    }

    explicit Panes(const QStringList& lines)
    {
        for (qsizetype i = 0; i < lines.size(); ++i) {
            // The rows of a box meet like that when its lines are joined.
            if (const QRegularExpressionMatch match = twin().match(lines[i]); match.hasMatch() && match.captured(2) != u" | | ") {
                first = twinLines++ == 0 ? i : first;
                last = i;
                leftEnd = std::max(leftEnd, match.capturedStart(2));
                rightStart = std::min(rightStart, match.capturedEnd(2));
                hasMarks = hasMarks || match.capturedView(2).contains(u'|');
            }
        }
    }

    static bool partsAt(const QString& line, qsizetype column) { return column > line.size() || line[column - 1] == u' '; }

    // Where the right pane starts.
    std::optional<qsizetype> column(const QStringList& lines) const
    {
        for (qsizetype column = rightStart; column > leftEnd + 1; --column) {
            if (std::all_of(&lines[first], &lines[last], [&](const QString& line) { return partsAt(line, column); }))
                return column;
        }
        return std::nullopt;
    }
};

// Gives nothing if the panes are not aligned.
std::optional<QString> unfoldPanes(const QString& block, int panesLeft)
{
    static const QRegularExpression mark(R"((?:\A|\s)[|<>(] *+\z)");
    if (!block.contains(Panes::twin()))
        return block;
    const QStringList lines = linesWithoutTabs(block);
    const Panes panes(lines);
    const auto column = panes.twinLines > 1 && panesLeft > 1 ? panes.column(lines) : std::nullopt;
    if (!column) {
        // A label may also come twice in a line of a log that was joined and wrapped again.
        const bool isDense = panes.twinLines > 2 && 3 * panes.twinLines > panes.last - panes.first;
        return isDense || (panes.twinLines > 1 && panes.hasMarks) ? std::nullopt : std::optional(block);
    }
    QString left;
    QString right;
    for (const QString& line : lines) {
        QString part = Panes::partsAt(line, *column) ? line.left(*column) : line;
        const QString rest = line.mid(part.size());
        // With --left-column, a bracket stands for the same line again.
        const bool isCommon = QStringView(part).trimmed().endsWith(u'(');
        left += part.remove(mark) + u'\n';
        right += (isCommon ? part : rest) + u'\n';
    }
    const auto others = unfoldPanes(right, panesLeft - 1);
    return others ? std::optional(oneAfterTheOther(left, *others)) : std::nullopt;
}

std::optional<QString> unfoldBlock(const QString& block)
{
    // The plain, the context and the word diff.
    static const QRegularExpression otherKind(
        R"((?m)^(?:[<!] (?!.*=").{0,200}?[:=|].{0,80}?\d\.\d|.{0,200}?[:=|].{0,80}?(?:\[-\d|\{\+\d)))");
    if (block.contains(otherKind))
        return std::nullopt;
    const auto unified = unfoldUnified(block);
    return unified ? unified : unfoldPanes(block, mostPanes);
}

} // namespace

QString unfoldDiffs(const QString& text, QStringList& skipped)
{
    QString unfolded;
    QRegularExpressionMatchIterator breaks = breakSigns().globalMatch(text);
    for (qsizetype start = 0, count = 1; start < text.size(); ++count) {
        Findings::checkRowCount(count);
        const QRegularExpressionMatch next = breaks.hasNext() ? breaks.next() : QRegularExpressionMatch();
        const qsizetype end = next.hasMatch() ? next.capturedStart() : text.size();
        const auto block = unfoldBlock(text.mid(start, end - start));
        if (!block && skipped.isEmpty()) {
            skipped << Findings::tr("Left out a diff whose two sides cannot be told apart. Paste both logs, or the "
                                    "output of \"diff -U 999\".");
        }
        unfolded += block.value_or(oneAfterTheOther({}, {})) + next.captured();
        start = end + next.capturedLength();
    }
    return unfolded;
}

} // namespace clgauge::importing
