#include "core/formats/import/diffs.h"

#include "core/formats/import/findings.h"
#include "core/formats/import/signs.h"

namespace clgauge::importing {
namespace {

constexpr int widestDiffLine = 400;
constexpr int narrowestPane = 30;
constexpr int mostPanes = 8;

QString oneAfterTheOther(const QString& first, const QString& second)
{
    return QStringList{{}, endOfLog, first, endOfLog, second, endOfLog, {}}.join(u'\n');
}

const QRegularExpression& hunkHeader()
{
    static const QRegularExpression pattern(R"((?m)^[ \t]*+@@ -\d)");
    return pattern;
}

bool hasRowsOfBothSides(const QString& block)
{
    static const QRegularExpression removed(R"((?m)^[ \t]*+-(?!-).{0,200}?(?:[:=|].{0,80}?\d\.\d|ersion *+:))");
    static const QRegularExpression added(QString(removed.pattern()).replace("-(?!-)", R"(\+(?!\+))"));
    return block.contains(removed) && block.contains(added);
}

std::optional<QString> unfoldUnified(const QString& block)
{
    // Without a hunk's header, one kind of mark alone is a list.
    const qsizetype firstHunk = block.indexOf(hunkHeader());
    const qsizetype start = hasRowsOfBothSides(block.left(firstHunk)) ? 0 : firstHunk;
    if (start < 0)
        return std::nullopt;
    QString before;
    QString after;
    for (const QStringView line : QStringView(block).mid(start).tokenize(u'\n')) {
        const QStringView marked = line.trimmed();
        if (marked.startsWith(u'-') || marked.startsWith(u'+')) {
            (marked.front() == u'-' ? before : after).append(marked.mid(1)).append(u'\n');
        } else if (!marked.startsWith(u"@@")) {
            for (QString* side : {&before, &after})
                side->append(line).append(u'\n');
        } else if (!before.isEmpty() || !after.isEmpty()) {
            // The lines between two hunks may name another device, so the log ends there.
            for (QString* side : {&before, &after})
                side->append(endOfLog).append(gapInDiff).append(u'\n');
        }
    }
    return block.left(start) + u'\n' + endOfLog + oldSideOfDiff + u'\n' + before + endOfLog + newSideOfDiff + u'\n'
           + after + endOfLog + u'\n';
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

bool partsAt(const QString& line, qsizetype column)
{
    return column > line.size() || line[column - 1] == u' ';
}

// Where the right pane starts: 0 if there is none, and nothing if the panes are out of line. diff's own marks tell, or
// else the lines that have one label twice.
std::optional<qsizetype> rightPaneColumn(const QString& block)
{
    static const QRegularExpression mark(R"((?m)^[^|\n]{0,400}?(?:\t| {3}) *+([|<>(])(?:[ \t]++\D|\t|$))");
    static const QRegularExpression twin(R"((?m)^(?=.{0,400}+$)[ \t|]*+(\pL[\w -]{1,40}?\w)(?: \(|[ \t]*+[:=|]))"
                                         R"(.*?(?<=[^\s|<>])(?! \| \| \S)([ \t|<>]++)\1(?: \(|[ \t]*+[:=|]))");
    if (!block.contains(mark) && !block.contains(twin))
        return 0;
    const QStringList lines = linesWithoutTabs(block);
    QHash<qsizetype, int> marks;
    QList<const QString*> twins;
    qsizetype leftEnd = 0;
    qsizetype column = widestDiffLine;
    bool hasBars = false;
    for (const QString& line : lines) {
        if (const qsizetype at = mark.match(line).capturedStart(1); at >= narrowestPane && ++marks[at] == 3)
            return at + 2;
        if (const QRegularExpressionMatch match = twin.match(line); match.hasMatch()) {
            twins << &line;
            leftEnd = std::max(leftEnd, match.capturedStart(2));
            column = std::min(column, match.capturedEnd(2));
            hasBars = hasBars || match.capturedView(2).contains(u'|');
        }
    }
    if (twins.size() < 2)
        return 0;
    for (; column > leftEnd + 1; --column) {
        if (std::all_of(twins.first(), twins.last(), [&](const QString& line) { return partsAt(line, column); }))
            return column;
    }
    // A label may also come twice in a line of a log that was joined and wrapped again.
    const bool isDense = twins.size() > 2 && 3 * twins.size() > twins.last() - twins.first();
    return isDense || hasBars ? std::nullopt : std::optional<qsizetype>(0);
}

std::optional<QString> unfoldPanes(const QString& block, int panesLeft)
{
    static const QRegularExpression mark(R"((?:\A|\s)[|<>(] *+\z)");
    const auto column = rightPaneColumn(block);
    if (column == 0)
        return block;
    if (!column || panesLeft == 1)
        return std::nullopt;
    QString left;
    QString right;
    for (const QString& line : linesWithoutTabs(block)) {
        QString part = partsAt(line, *column) ? line.left(*column) : line;
        const QString rest = line.mid(part.size());
        // With --left-column, a bracket stands for the same line again.
        const bool isCommon = QStringView(part).trimmed().endsWith(u'(');
        left += part.remove(mark) + u'\n';
        right += (isCommon ? part : rest) + u'\n';
    }
    const auto first = unfoldPanes(left, panesLeft - 1);
    const auto second = unfoldPanes(right, panesLeft - 1);
    return first && second ? std::optional(oneAfterTheOther(*first, *second)) : std::nullopt;
}

// Where its brackets or colours are lost, the old and the new word run together: "310.25300.25".
bool isWordDiff(const QString& block)
{
    static const QRegularExpression changedWord(
        R"([:=|].{0,80}?(?:\[-\d|\{\+\d)|-\]\{\+|\b(?:float|half|double|int|scalar|vec)\d*+ *+[:=] *+\d++\.\d{3,}+\.\d\d\b)");
    static const QRegularExpression markedLine(R"((?m)^[ \t]*+[-+](?!--))");
    return block.contains(changedWord) || (block.contains(hunkHeader()) && !block.contains(markedLine));
}

std::optional<QString> unfoldBlock(const QString& block)
{
    static const QRegularExpression plainOrContext(R"((?m)^[<!] (?!.*=").{0,200}?[:=|].{0,80}?\d\.\d)");
    if (block.contains(plainOrContext) || isWordDiff(block))
        return std::nullopt;
    const auto unified = unfoldUnified(block);
    return unified ? unified : unfoldPanes(block, mostPanes);
}

} // namespace

QString unfoldDiffs(const QString& text, QStringList& skipped)
{
    QString unfolded;
    bool isMoreOfRefused = false;
    bool isInHunk = false;
    QRegularExpressionMatchIterator breaks = breakSigns().globalMatch(text);
    for (qsizetype start = 0, count = 1; start < text.size(); ++count) {
        Findings::checkRowCount(count);
        const QRegularExpressionMatch next = breaks.hasNext() ? breaks.next() : QRegularExpressionMatch();
        const qsizetype end = next.hasMatch() ? next.capturedStart() : text.size();
        const QString part = text.mid(start, end - start);
        const auto block = isMoreOfRefused ? std::nullopt : unfoldBlock(part);
        // The new lines of a plain diff look quoted, so each of its hunks seems to end a log. So does a tool's own
        // line of dashes in a word diff.
        isInHunk = !block && ((isMoreOfRefused && isInHunk) || part.contains(hunkHeader()));
        isMoreOfRefused =
            !block
            && (next.capturedView().startsWith(endOfLog) || (isInHunk && next.capturedView().startsWith(u"\n-----")));
        if (!block && skipped.isEmpty()) {
            skipped << Findings::tr("Left out a diff whose two sides cannot be told apart. Paste both logs, or the "
                                    "output of \"diff -U 999\".");
        }
        unfolded += block.value_or(oneAfterTheOther({}, {})) + next.captured();
        start = end + next.capturedLength();
    }
    if (unfolded.contains(gapInDiff)) {
        skipped << Findings::tr("A gap in a diff may hide another device, so rows after one get no device or driver "
                                "from before it. Paste both logs, or the output of \"diff -U 999\".");
    }
    return unfolded;
}

} // namespace clgauge::importing
