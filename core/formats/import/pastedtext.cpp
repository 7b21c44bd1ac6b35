#include "core/formats/import/pastedtext.h"

#include "core/formats/import/limits.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace clgauge::importing {
namespace {

QString withPlainCharacters(const QString& text)
{
    QString plain;
    plain.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QStringView rest = QStringView(text).sliced(i);
        const auto* special = std::find_if(rest.begin(), rest.end(), [](QChar character) {
            return (character < u' ' || character > u'~') && character != u'\n';
        });
        plain += QStringView(rest.begin(), special);
        if (special == rest.end())
            break;
        i += special - rest.begin();
        const QChar character = *special;
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (character.isHighSurrogate() && next.isLowSurrogate()) {
            plain += character;
            plain += text[++i];
        } else if (character.isSurrogate()) {
            plain += QChar::ReplacementCharacter; // Half a pair would make every pattern fail.
        } else if (character == u'\r' || character == QChar::LineSeparator || character == QChar::ParagraphSeparator) {
            if (next != u'\n')
                plain += u'\n';
        } else if (character.category() == QChar::Separator_Space) {
            plain += u' ';
        } else if (character == u'\u2212' || character == u'\u2011' || character == u'\u2013') {
            plain += u'-';
        } else if (!character.isNull() && character.category() != QChar::Other_Format) {
            plain += character;
        }
    }
    return plain;
}

// "> ", ">> ", "> > ", or with the writer's initials, " AB> ".
QStringView unquoted(QStringView line)
{
    const auto* mark = std::ranges::find_if(line, [](QChar character) { return !character.isSpace(); });
    for (int initials = 0; initials < 3 && mark != line.end() && mark->isUpper(); ++initials)
        ++mark;
    if (mark == line.end() || *mark != u'>')
        return line;
    return {std::find_if(mark, line.end(), [](QChar character) { return character != u'>' && character != u' '; }),
            line.end()};
}

QString withoutQuoteMarks(const QString& text)
{
    QString result;
    result.reserve(text.size() + 1);
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        result.append(unquoted(line)).append(u'\n');
    result.chop(1);
    return result;
}

} // namespace

QString cleanPastedText(const QString& text)
{
    static const QRegularExpression colours(R"(\x1b\[[0-9;?]{0,32}+[A-Za-z])");

    static const QRegularExpression webSpace("&nbsp;|&#160;");
    static const QRegularExpression webLineEnd("(?m)<br ?/?>$");

    const auto nothing = [](const QRegularExpressionMatch&) { return QString(); };
    QString cleaned = replaced(withPlainCharacters(text), colours, nothing);
    cleaned = replaced(cleaned, webSpace, [](const QRegularExpressionMatch&) { return QStringLiteral(" "); });
    cleaned = replaced(cleaned, webLineEnd, nothing);
    return withoutQuoteMarks(cleaned);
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
