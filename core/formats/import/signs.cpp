#include "core/formats/import/signs.h"

#include "core/formats/import/figure.h"
#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"

#include <array>

namespace clgauge::importing {
namespace {

constexpr auto buildSigns = R"(Build Log:|Build Status = -|(?i:build failed|failed to build|compilation failed))";
constexpr auto errorSigns =
    R"(\[error\]|\bcl[A-Z:][\w:]{2,40} ?\(-\d+|\| Error: |\bVK_ERROR_\w|\bvk[A-Z]\w{2,40} failed)"
    R"(|(?:pipeline|creation|create|alloc|submit) failed|[Ff]ailed to (?:allocate|create|init) )";
constexpr auto skipSigns = R"(\[(?:unsupported|skipped)\]|! Skipped|[Ss]kipped \(|, tests? skipped|\Anot supported)";
constexpr auto crashSigns = R"(Segmentation fault|core dumped|\bAborted\b|Abort trap|Bus error|\bKilled\b)"
                            R"(|Illegal instruction|Floating point exception|terminate called|LLVM ERROR)"
                            R"(|Assertion .{0,200} failed|Memory access fault|GPU [Hh]ang|panicked at)"
                            R"(|SIG(?:SEGV|ABRT|BUS|ILL)|double free|stack smashing|Speicherzugriffsfehler)";

} // namespace

const QRegularExpression& resultSigns()
{
    static const QRegularExpression pattern([] {
        const QString withUnit = QStringLiteral(R"(-?\d[\d.]{0,20}+(?:e[-+]\d++)? ?)") + unitPattern;
        const QString withDecimals = QStringLiteral(R"(-?\d{1,20}+(?:\.\d{2,}+|,\d\d\b)(?!\.\d| .iB))");
        // A version has decimals too, and so has a time of day.
        return QStringLiteral(R"((?<=[\w)])(?<!ersion|river|ernel)(?:(?:[ \t]*+[:=|]|\t)\s*+(?<!\d:)(?:%1|%2))"
                              R"(|  ++%1)|(?m:^) *+\w++ ++%2 *+(?m:$))")
            .arg(withUnit, withDecimals);
    }());
    return pattern;
}

const QRegularExpression& failureSigns()
{
    static const QRegularExpression pattern(QStringList{buildSigns, errorSigns, crashSigns}.join(u'|'));
    return pattern;
}

const QRegularExpression& breakSigns()
{
    static const QRegularExpression pattern(
        // A prompt, or words that tell one time from another.
        R"((?<certain>\f|\n(?:[^\s@]{0,64}+@[^\n$#]{1,200}+[$#] |[$%] |PS [A-Z]:|[A-Z]:\\)"
        R"(|[^\w\n]{0,3}(?:(?:And|But) )?(?=[A-Z]|\w++:|(?<=[dt] ))(?i:before|after|old|new|now|with|without)\b)))"
        R"(|```|\[/?code\b|</?(?:pre|details)>|\n(?:~~~\w*+(?=\n)|[-=_]{5,}+(?=\n)|#{1,4} \pL|(?:---|\+\+\+) \D)"
        // A caption. Tools indent what they print, and a driver's chatter calls itself a log or a warning.
        R"(| {0,3}[^\s:|"<][^\n:|]{0,200}+(?<!Log|(?i:warning)|(?i:error)|Sources): *+(?=\n)))");
    return pattern;
}

std::optional<Reading> findFailure(QStringView text)
{
    // Where a line fits several, the first counts.
    static const std::array signs{std::pair{Status::BuildFailed, QRegularExpression(buildSigns)},
                                  std::pair{Status::Error, QRegularExpression(errorSigns)},
                                  std::pair{Status::Unsupported, QRegularExpression(skipSigns)},
                                  std::pair{Status::Crashed, QRegularExpression(crashSigns)},
                                  std::pair{Status::Cancelled, QRegularExpression(R"(\^C)")}};
    const QStringView log = text.trimmed().left(maxLogLength);
    for (const QStringView rawLine : log.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QString line = cleanName(rawLine);
        if (line.size() < 2)
            continue;
        for (const auto& [status, pattern] : signs) {
            if (!pattern.match(line).hasMatch())
                continue;
            const bool hasLog = status == Status::BuildFailed;
            return readingWithStatus(status, line, hasLog ? log.mid(rawLine.data() - log.data()) : QStringView());
        }
    }
    // The message may have been wrapped.
    return log.contains(u'\n') ? findFailure(cleanName(log)) : std::nullopt;
}

Reading readingWithStatus(Status status, QStringView note, QStringView log)
{
    static const QRegularExpression decoration(R"(\A(?:\[(?:error|unsupported|skipped)\]|[-| ]++)\s*+|[|> ]++\z)");
    return {.status = status,
            .note = SavedText(cleanName(note).remove(decoration)),
            .log = log.trimmed().left(maxLogLength).toString()};
}

QStringView untilBreak(QStringView text)
{
    const qsizetype end = text.toString().indexOf(breakSigns());
    return end < 0 ? text : text.left(end);
}

} // namespace clgauge::importing
