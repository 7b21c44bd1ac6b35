#include "core/model/savedtext.h"

#include "core/model/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <optional>

namespace clgauge {
namespace {

struct PhrasePattern {
    Phrase phrase;
    const char* pattern;
};

// The first that fits counts. Saved runs hold these words, so a reworded phrase would leave theirs in English.
constexpr std::array phrases{
    PhrasePattern{Phrase::Crashed, QT_TRANSLATE_NOOP("Saved", "The driver crashed with %1 %2.")},
    PhrasePattern{Phrase::Exited, QT_TRANSLATE_NOOP("Saved", "The driver exited with status %1 %2.")},
    PhrasePattern{Phrase::Stalled, QT_TRANSLATE_NOOP("Saved", "The driver made no progress for %1 s %2.")},
    PhrasePattern{Phrase::InKernel, QT_TRANSLATE_NOOP("Saved", "in kernel %1")},
    PhrasePattern{Phrase::WhileBuilding, QT_TRANSLATE_NOOP("Saved", "while building %1")},
    PhrasePattern{Phrase::GivenUpOpening,
                  QT_TRANSLATE_NOOP("Saved", "Given up: the device failed to open %1 times in a row.")},
    PhrasePattern{Phrase::GivenUpFailing,
                  QT_TRANSLATE_NOOP("Saved", "Given up: the driver failed in %1 kinds of test in a row.")},
    PhrasePattern{Phrase::NoLongerListed, QT_TRANSLATE_NOOP("Saved", "The driver no longer lists %1.")},
    PhrasePattern{Phrase::BuildFailed, QT_TRANSLATE_NOOP("Saved", "Building %1 failed with %2.")},
    PhrasePattern{Phrase::LibraryBuildFailed, QT_TRANSLATE_NOOP("Saved", "%1 could not build its kernels.")},
    PhrasePattern{Phrase::LibraryFailed, QT_TRANSLATE_NOOP("Saved", "%1 failed with CLBlast's status %2.")},
    PhrasePattern{Phrase::WrongValue, QT_TRANSLATE_NOOP("Saved", "At %1[%2] of %3: expected %4, found %5.")},
    PhrasePattern{Phrase::WrongOnDeviceOnly,
                  QT_TRANSLATE_NOOP("Saved", "The device finds a wrong value near %1[%2], but not the host.")},
    PhrasePattern{Phrase::NotOffered, QT_TRANSLATE_NOOP("Saved", "%1 is not offered by this driver.")},
    PhrasePattern{Phrase::NotAdvertised, QT_TRANSLATE_NOOP("Saved", "%1 is not advertised by this driver.")},
    PhrasePattern{Phrase::NotAdvertisedAndFailed,
                  QT_TRANSLATE_NOOP("Saved", "%1 is not advertised by this driver, and did not work when tried.")},
    PhrasePattern{Phrase::AdvertisedButNotBuilt, QT_TRANSLATE_NOOP("Saved", "%1 is advertised, but does not build.")},
    PhrasePattern{Phrase::ShapeWas, QT_TRANSLATE_NOOP("Saved", "The shape was \"%1\".")},
    PhrasePattern{Phrase::ShapeNotBuilt, QT_TRANSLATE_NOOP("Saved", "The driver does not build the shape \"%1\".")},
    PhrasePattern{Phrase::ShapeRefused,
                  QT_TRANSLATE_NOOP("Saved", "The driver refused the shape \"%1\" (%2), so another was used.")},
    PhrasePattern{Phrase::Refused, QT_TRANSLATE_NOOP("Saved", "The driver refused %1 (%2), so another was used.")},
    PhrasePattern{Phrase::NoProfilingQueue,
                  QT_TRANSLATE_NOOP("Saved", "The driver refused a profiling queue, which no other test needs: %1.")},
    PhrasePattern{
        Phrase::EventTimes,
        QT_TRANSLATE_NOOP(
            "Saved", "Of %1 launches that took %2 ns on the host's clock, the first has \"%3\", and the last \"%4\".")},
    PhrasePattern{Phrase::ZeroCopy,
                  QT_TRANSLATE_NOOP("Saved", "%1 bytes arrived in %2 us, faster than memory can be copied: the driver "
                                             "shares the memory, or copies it later.")},
    PhrasePattern{Phrase::PrintedZeroCopy,
                  QT_TRANSLATE_NOOP("Saved", "Printed as %1: nothing was copied, so this is no speed.")},
    PhrasePattern{Phrase::PrintedImplausible,
                  QT_TRANSLATE_NOOP("Saved", "Printed as %1, which cannot be a true measurement.")},
    PhrasePattern{Phrase::CallFailed, QT_TRANSLATE_NOOP("Saved", "%1 failed with %2")},
    PhrasePattern{Phrase::QueryFailed, QT_TRANSLATE_NOOP("Saved", "Failed with %1")},
    PhrasePattern{Phrase::Bits, QT_TRANSLATE_NOOP("Saved", "%1 bits")},
    PhrasePattern{Phrase::Megahertz, QT_TRANSLATE_NOOP("Saved", "%1 MHz")},
    PhrasePattern{Phrase::GroupsOf, QT_TRANSLATE_NOOP("Saved", "groups of %1")},
    PhrasePattern{Phrase::BytesAnItem, QT_TRANSLATE_NOOP("Saved", "%1 bytes a work-item")},
    PhrasePattern{Phrase::VectorsAnItem, QT_TRANSLATE_NOOP("Saved", "%1 vectors a work-item")},
    PhrasePattern{Phrase::BlockAnItem, QT_TRANSLATE_NOOP("Saved", "%1x%2 a work-item")},
    PhrasePattern{Phrase::ColumnsAGroup, QT_TRANSLATE_NOOP("Saved", "%1 columns a group")},
    PhrasePattern{Phrase::TilesOf, QT_TRANSLATE_NOOP("Saved", "tiles of %1")},
    PhrasePattern{Phrase::Stages, QT_TRANSLATE_NOOP("Saved", "%1 stages")},
    PhrasePattern{Phrase::Chains, QT_TRANSLATE_NOOP("Saved", "%1 chains")},
    PhrasePattern{Phrase::ChainsOfFloats, QT_TRANSLATE_NOOP("Saved", "%1 of float%2")},
    PhrasePattern{Phrase::ByteReads, QT_TRANSLATE_NOOP("Saved", "%1-byte reads")},
};
static_assert(phrases.size() == static_cast<std::size_t>(Phrase::Count));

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
    return QRegularExpression(expression);
}

QList<QRegularExpression> makeRecognisers()
{
    QList<QRegularExpression> recognisers;
    for (const PhrasePattern& known : phrases)
        recognisers << recogniserOf(known.pattern);
    return recognisers;
}

std::optional<QString> translatedPhrase(const QString& text)
{
    if (QString plain = QCoreApplication::translate("Saved", text.toUtf8().constData()); plain != text)
        return plain;

    static const QList<QRegularExpression> recognisers = makeRecognisers();
    static const QRegularExpression placeholder(R"(%(\d))");
    for (qsizetype i = 0; i < recognisers.size(); ++i) {
        const QRegularExpressionMatch match = recognisers[i].match(text);
        if (!match.hasMatch())
            continue;
        return replaced(QCoreApplication::translate("Saved", phrases.at(i).pattern), placeholder,
                        [&](const QRegularExpressionMatch& place) {
                            return translatedSaved(match.captured(place.captured(1).toInt()));
                        });
    }
    return std::nullopt;
}

} // namespace

const char* patternOf(Phrase phrase)
{
    return std::ranges::find(phrases, phrase, &PhrasePattern::phrase)->pattern;
}

QString translatedSaved(const QString& text)
{
    constexpr int longestOfOurs = 2000;
    constexpr int mostClauses = 24;
    const char* probe = patternOf(Phrase::Crashed);
    const bool isEnglish = QCoreApplication::translate("Saved", probe) == QLatin1String(probe);
    if (text.isEmpty() || isEnglish || text.size() > longestOfOurs
        || text.count(u", ") + text.count(u". ") > mostClauses)
        return text;
    if (auto whole = translatedPhrase(text))
        return *whole;

    static const QRegularExpression betweenSentences(R"((?<=\.) )");
    const bool hasSentences = text.contains(betweenSentences);
    QStringList parts = hasSentences ? text.split(betweenSentences) : text.split(QLatin1String(", "));
    if (parts.size() == 1)
        return text.endsWith(u'.') ? translatedPhrase(text.chopped(1)).value_or(text.chopped(1)) + u'.' : text;
    std::ranges::transform(parts, parts.begin(), translatedSaved);
    return parts.join(QLatin1String(hasSentences ? " " : ", "));
}

} // namespace clgauge
