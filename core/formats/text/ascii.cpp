#include "core/formats/text/plainlayout.h"
#include "core/formats/text/writers.h"

#include <QHash>

namespace clgauge {
namespace {

// What has no likeness in ASCII is given by its number, so that two labels stay apart.
QString asciiFor(char32_t code)
{
    static const QHash<char32_t, QString> likenesses{
        {U'−', "-"},  {U'–', "-"},  {U'—', "--"},  {U'±', "+/-"},  {U'×', "x"},   {U'→', "->"},
        {U'µ', "u"},  {U'·', "-"},  {U'®', "(R)"}, {U'™', "(TM)"}, {U'©', "(C)"}, {U'°', ""},
        {U'ß', "ss"}, {U'‘', "'"},  {U'’', "'"},   {U'“', "\""},   {U'”', "\""},  {U'„', "\""},
        {U'«', "\""}, {U'»', "\""}, {U'≥', ">="},  {U'≤', "<="},   {U'≈', "~"},   {U'÷', "/"},
    };
    if (likenesses.contains(code))
        return likenesses.value(code);
    QString letters = QString::fromUcs4(&code, 1).normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar character) { return character.isMark() || character.category() == QChar::Other_Format; });
    if (std::ranges::all_of(letters, [](QChar character) { return character.unicode() < 0x7f; }))
        return letters;
    return QStringLiteral("<U+%1>").arg(QString::number(uint{code}, 16).toUpper().rightJustified(4, u'0'));
}

QString inAscii(const QString& text)
{
    QString ascii;
    for (const char32_t code : text.toUcs4())
        ascii += code < 0x7f ? QString(QChar(code)) : asciiFor(code);
    return ascii;
}

} // namespace

QString writeAscii(const Document& document)
{
    constexpr int mailWidth = 72;
    return layOutPlain(withEachText(document, inAscii), mailWidth);
}

} // namespace clgauge
