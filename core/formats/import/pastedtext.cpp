#include "core/formats/import/pastedtext.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/signs.h"
#include "core/model/text.h"

namespace clgauge::importing {
namespace {

QString withPlainCharacters(const QString& text)
{
    QString plain;
    plain.reserve(text.size());
    for (const auto* next = text.begin(); next != text.end();) {
        const auto* special = std::find_if(next, text.end(), [](QChar character) {
            return (character < u' ' || character > u'~') && character != u'\n' && character != u'\t';
        });
        plain.append(next, special - next);
        if (special == text.end())
            break;
        next = special + 1;
        const QChar character = *special;
        const QChar following = next != text.end() ? *next : QChar();
        if (character.isHighSurrogate() && following.isLowSurrogate())
            plain.append(character).append(*next++);
        else if (character.isSurrogate())
            plain += QChar::ReplacementCharacter; // Half a pair would make every pattern fail.
        else if (character.category() == QChar::Separator_Space)
            plain += u' ';
        else if (character.isSpace() && following != u'\n')
            plain += u'\n';
        else if (character == u'\u2212' || character == u'\u2011' || character == u'\u2013')
            plain += u'-';
        else if (character == u'\x1b' || (character.isPrint() && !character.isSpace()))
            plain += character;
    }
    return plain;
}

// Takes "> ", ">> ", "> > ", or with the writer's initials " AB> ", off the line. Returns how deep it was quoted.
qsizetype unquote(QStringView& line)
{
    const auto* start = line.begin();
    const auto* mark = std::find_if(start, line.end(), [](QChar character) { return character != u' '; });
    for (int initials = 0; initials < 3 && mark != line.end() && mark->isUpper(); ++initials)
        ++mark;
    // Further right, it marks a line of a diff.
    if (mark == line.end() || *mark != u'>' || mark - start > 12)
        return 0;
    qsizetype depth = 0;
    for (line = {mark, line.end()}; line.startsWith(u'>'); ++depth)
        line = line.mid(line.startsWith(u"> ") ? 2 : 1);
    return depth;
}

// Results that are quoted to another depth than the last are somebody else's.
QString withoutQuoteMarks(const QString& text)
{
    QString result;
    result.reserve(text.size() + 1);
    qsizetype depthOfResults = -1;
    qsizetype lastDepth = 0;
    qsizetype blockStart = 0;
    for (QStringView line : QStringView(text).tokenize(u'\n')) {
        const qsizetype depth = unquote(line);
        if (std::exchange(lastDepth, depth) != depth)
            blockStart = result.size();
        // In the midst of a log, the mark points at a row.
        const bool isPointedAt = blockStart == result.size() && blockStart > 0 && !result.endsWith(u"\n\n");
        if (depth != depthOfResults && !isPointedAt && line.toString().contains(resultSigns())) {
            if (std::exchange(depthOfResults, depth) >= 0)
                result.insert(blockStart, QString(endOfLog) + u'\n');
        }
        result.append(line).append(u'\n');
    }
    result.chop(1);
    return result;
}

} // namespace

QString cleanPastedText(const QString& text)
{
    static const QRegularExpression invisible(R"(\x1b(?:\[[0-9;?]{0,32}+[A-Za-z])?|(?m)<br ?/?>$|\\(?=_))");
    static const QRegularExpression redThenGreen(
        R"(\x1b\[(?:1;)?31m([^\x1b\n]{1,200}+)\x1b\[0?m\x1b\[(?:1;)?32m([^\x1b\n]{1,200}+))");
    static const QRegularExpression webSpace("&nbsp;|&#160;");
    static const QRegularExpression emphasis(
        R"((?|\*{2,3}([^*]{1,2000}+)\*{2,3}|(?<![\w*])\*(?!\s)([^*\n]{1,200}+)(?<!\s)\*(?!\w))"
        R"(|(?<!\w)_{1,2}([^_\n]{1,200}+)_{1,2}(?!\w)|(?<!`)`([^`\n]{1,200}+)`(?!`))"
        R"(|(?i:\[(?:[biu]|color=[#\w]{1,20})\])([^\[]{1,2000}+)\[/\w++\]|<(?:[biu]|em|strong)>([^<]{1,2000}+)</\w++>))");

    const auto inside = [](const QRegularExpressionMatch& match) { return match.captured(1); };
    // In a word diff, the colours are all that parts an old word from its new one.
    QString cleaned = replaced(withPlainCharacters(text), redThenGreen, [](const QRegularExpressionMatch& match) {
        return QStringLiteral("[-%1-]{+%2+}").arg(match.captured(1), match.captured(2));
    });
    cleaned = replaced(cleaned, invisible, inside);
    cleaned = replaced(cleaned, webSpace, [](const QRegularExpressionMatch&) { return QStringLiteral(" "); });
    // One emphasis may stand in another.
    return withoutQuoteMarks(replaced(replaced(cleaned, emphasis, inside), emphasis, inside));
}

QString cleanName(QStringView text)
{
    QString name = text.trimmed().left(4 * maxNameLength).toString().simplified().left(maxNameLength);
    name.removeIf([](QChar character) { return character.category() == QChar::Other_Control; });
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name;
}

} // namespace clgauge::importing
