#include "core/model/text.h"

namespace clgauge {

QString oneLine(const QString& text, qsizetype maxLength)
{
    QString line = text.left(4 * maxLength);
    for (QChar& character : line) {
        // The overrides of direction would reorder whatever follows the text.
        const char16_t code = character.unicode();
        const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (character.category() == QChar::Other_Control || character.isNonCharacter() || reorders)
            character = u' ';
    }
    line = line.simplified();
    if (line.size() > maxLength)
        line = line.left(line[maxLength - 1].isLowSurrogate() ? maxLength - 2 : maxLength - 1) + u'…';
    return line;
}

QString withoutEscapeCodes(const QString& text)
{
    static const QRegularExpression sequence(
        R"((?:\x1b\[|\x{9b})[0-?]{0,64}+[ -/]{0,4}+[@-~]|\x1b\][^\a\x1b\n]{0,512}+(?:\a|\x1b\\)|\x1b[()][0-9A-Z])");
    // A pattern matches nothing in text with a lone surrogate.
    const QString wellFormed = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    return replaced(wellFormed, sequence, [](const QRegularExpressionMatch&) { return QString(); });
}

QString printable(const QString& text)
{
    QString plain = withoutEscapeCodes(text);
    for (QChar& character : plain) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = u' ';
    }
    return plain;
}

QString joined(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

QString dotted(const QStringList& parts)
{
    return joined(parts, dotBetweenFacts);
}

QString replaced(const QString& text, const QRegularExpression& pattern,
                 const std::function<QString(const QRegularExpressionMatch&)>& replacement)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(copied, match.capturedStart() - copied);
        result += replacement(match);
        copied = match.capturedEnd();
    }
    return copied == 0 ? text : result.append(QStringView(text).sliced(copied));
}

} // namespace clgauge
