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
