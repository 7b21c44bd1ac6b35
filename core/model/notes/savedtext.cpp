#include "core/model/notes/savedtext.h"

#include "core/model/notes/phrase.h"
#include "core/model/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clgauge {
namespace {

struct PhraseWords {
    const char* code;
    const char* pattern;
};

constexpr std::array phraseWords{
#define PHRASE(code, english) PhraseWords{#code, english},
#include "core/model/notes/phrases.h"
#undef PHRASE
};

constexpr auto sentencesCode = "Sentences";
constexpr auto clausesCode = "Clauses";
// Our own texts nest three deep. A file's may nest a thousand.
constexpr int deepestCode = 8;

QString filledIn(const QString& pattern, const QStringList& arguments)
{
    static const QRegularExpression placeholder(R"(%(\d))");
    return replaced(pattern, placeholder, [&](const QRegularExpressionMatch& place) {
        return arguments.value(place.captured(1).toInt() - 1);
    });
}

// Empty for a code that this version does not know.
std::optional<QString> wordsOf(const QString& code, const QStringList& arguments, bool translate)
{
    if (code == sentencesCode || code == clausesCode)
        return arguments.join(QLatin1String(code == clausesCode ? ", " : " "));
    const auto* known =
        std::ranges::find_if(phraseWords, [&](const PhraseWords& words) { return code == QLatin1String(words.code); });
    if (known == phraseWords.end())
        return std::nullopt;
    return filledIn(translate ? QCoreApplication::translate("Saved", known->pattern) : known->pattern, arguments);
}

SavedText composed(const QString& code, const QList<SavedText>& arguments)
{
    SavedText text;
    text.code << code;
    QStringList words;
    for (const SavedText& argument : arguments) {
        text.code << (argument.code.isEmpty() ? QJsonValue(argument.english) : QJsonValue(argument.code));
        words << argument.english;
    }
    text.english = wordsOf(code, words, false).value_or(QString());
    return text;
}

SavedText listed(const QString& code, QList<SavedText> parts)
{
    parts.removeIf([](const SavedText& part) { return part.isEmpty(); });
    return parts.size() > 1 ? composed(code, parts) : parts.value(0);
}

// Works out a code from its arguments outwards. Empty where `combine` is.
template<typename Combine>
std::optional<QString> folded(const QJsonValue& node, const Combine& combine, int depth = 0)
{
    if (!node.isArray() || depth > deepestCode)
        return node.isString() ? std::optional(node.toString()) : std::nullopt;
    const QJsonArray code = node.toArray();
    QStringList arguments;
    for (qsizetype i = 1; i < code.size(); ++i) {
        const auto argument = folded(code[i], combine, depth + 1);
        if (!argument)
            return std::nullopt;
        arguments << *argument;
    }
    return combine(code.at(0).toString(), arguments);
}

} // namespace

const char* patternOf(Phrase phrase)
{
    return phraseWords.at(static_cast<std::size_t>(phrase)).pattern;
}

SavedText::SavedText(QString words)
    : english(std::move(words))
{
}

SavedText SavedText::of(Phrase phrase, const QList<SavedText>& arguments)
{
    return composed(phraseWords.at(static_cast<std::size_t>(phrase)).code, arguments);
}

SavedText SavedText::sentences(const QList<SavedText>& parts)
{
    return listed(sentencesCode, parts);
}

SavedText SavedText::clauses(const QList<SavedText>& parts)
{
    return listed(clausesCode, parts);
}

QString SavedText::translated() const
{
    const char* probe = patternOf(Phrase::Crashed);
    if (isEmpty() || QCoreApplication::translate("Saved", probe) == QLatin1String(probe))
        return english;
    const auto translate = [](const QString& name, const QStringList& parts) { return wordsOf(name, parts, true); };
    return code.isEmpty() ? english : folded(code, translate).value_or(english);
}

bool SavedText::mentions(Phrase phrase) const
{
    const QLatin1String wanted(phraseWords.at(static_cast<std::size_t>(phrase)).code);
    bool isFound = false;
    folded(code, [&](const QString& name, const QStringList&) {
        isFound = isFound || name == wanted;
        return std::optional(QString());
    });
    return isFound;
}

QString SavedText::key() const
{
    const auto spell = [](const QString& name, const QStringList& parts) {
        if (name == clausesCode)
            return parts.join(u',');
        return parts.isEmpty() ? name : QStringLiteral("%1(%2)").arg(name, parts.join(u','));
    };
    return code.isEmpty() ? english : folded(code, spell).value_or(english);
}

} // namespace clgauge
