#include "core/model/notes/release1text.h"

#include "core/model/notes/phrase.h"

#include <QRegularExpression>

namespace clgauge {
namespace {

// An argument ends with its clause, unless it is in quotation marks. It ends at the first place where the next words
// fit, and is never tried longer, which keeps matching linear.
QRegularExpression recogniserOf(const char* pattern)
{
    const QStringList words = QString::fromUtf8(pattern).split(QRegularExpression(R"(%\d)"));
    QString expression = "\\A" + QRegularExpression::escape(words.first());
    for (qsizetype i = 1; i < words.size(); ++i) {
        const char* argument = words[i - 1].endsWith(u'"') ? R"([^"]*)" : R"((?:(?![.,](?: |$)).)+?)";
        expression += QStringLiteral("(?>(%1)%2%3)")
                          .arg(argument, QRegularExpression::escape(words[i]), i == words.size() - 1 ? "\\z" : "");
    }
    return QRegularExpression(words.size() > 1 ? expression : expression + "\\z");
}

std::optional<SavedText> recognisePhrase(const QString& english)
{
    static const QList<QRegularExpression> recognisers = [] {
        QList<QRegularExpression> all;
        for (int i = 0; i <= static_cast<int>(Phrase::FullStop); ++i)
            all << recogniserOf(patternOf(static_cast<Phrase>(i)));
        return all;
    }();
    for (int i = 0; i < recognisers.size(); ++i) {
        const QRegularExpressionMatch match = recognisers[i].match(english);
        if (!match.hasMatch())
            continue;
        QList<SavedText> arguments;
        for (int n = 1; n <= match.lastCapturedIndex(); ++n)
            arguments << readRelease1Text(match.captured(n));
        return SavedText::of(static_cast<Phrase>(i), arguments);
    }
    return std::nullopt;
}

} // namespace

SavedText readRelease1Text(const QString& english)
{
    constexpr int longestOfOurs = 2000;
    constexpr int mostClauses = 24;
    if (english.isEmpty() || english.size() > longestOfOurs
        || english.count(u", ") + english.count(u". ") > mostClauses)
        return SavedText(english);
    if (const auto whole = recognisePhrase(english))
        return *whole;

    static const QRegularExpression betweenSentences(R"((?<=\.) )");
    const bool hasSentences = english.contains(betweenSentences);
    const QStringList pieces = hasSentences ? english.split(betweenSentences) : english.split(QLatin1String(", "));
    if (pieces.size() == 1)
        return SavedText(english);
    QList<SavedText> parts;
    std::ranges::transform(pieces, std::back_inserter(parts), readRelease1Text);
    return hasSentences ? SavedText::sentences(parts) : SavedText::clauses(parts);
}

} // namespace clgauge
