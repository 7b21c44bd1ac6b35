#include "core/formats/import/figure.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"

#include <QRegularExpression>

#include <limits>

namespace clgauge::importing {
namespace {

struct FailureSign {
    Status status;
    QRegularExpression pattern;
};

// Where a line fits several, the first counts.
const auto& failureSigns()
{
    static const std::array signs{
        FailureSign{
            Status::BuildFailed,
            QRegularExpression(R"(Build Log:|Build Status = -|(?i:build failed|failed to build|compilation failed))")},
        FailureSign{Status::Error, QRegularExpression(R"(\[error\]|\bcl[A-Z:][\w:]{2,40} ?\(-\d+|\| Error: )")},
        FailureSign{
            Status::Unsupported,
            QRegularExpression(R"(\[(unsupported|skipped)\]|! Skipped|Skipped \(|, tests? skipped|\Anot supported)")},
        FailureSign{Status::Crashed,
                    QRegularExpression(R"(Segmentation fault|core dumped|\bAborted\b|Abort trap|Bus error|\bKilled\b)"
                                       R"(|Illegal instruction|Floating point exception|terminate called|LLVM ERROR)"
                                       R"(|Assertion .{0,200} failed|Memory access fault|GPU [Hh]ang|panicked at)"
                                       R"(|SIG(SEGV|ABRT|BUS|ILL)|double free|stack smashing|Speicherzugriffsfehler)")},
        FailureSign{Status::Cancelled, QRegularExpression(R"(\^C)")},
    };
    return signs;
}

} // namespace

std::optional<Figure> Figure::at(QStringView text)
{
    // "1.#J" and "1.#INF" are infinity, and "1.#R", "1.#IND" and "1.#QNAN" are NaN, in old Microsoft runtimes.
    static const QRegularExpression pattern(
        R"(\A[-+]?(?:(?<infinite>1\.#(?:J|INF?|IO)\d*|(?i:inf(?:inity)?))|(?<nan>1\.#[A-Z]+\d*|(?i:nan(?:\(ind\))?)))"
        R"(|(?<grouped>\d{1,3}(?:[,' ]\d{3})+\.\d+)|(?<comma>\d{1,3}(?:[. ]\d{3})+,\d+|(?:0,\d+|\d+,(?!\d{3}\b)\d+|\d{4,},\d+)(?:[eE][-+]?\d+)?))"
        R"(|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)(?![.,]?[\d#]|(?<=\pL)\pL))");
    const QString start = text.trimmed().left(maxNameLength).toString();
    const QRegularExpressionMatch match = pattern.match(start);
    if (!match.hasMatch())
        return std::nullopt;

    Figure figure{0, match.captured(), start.mid(match.capturedEnd())};
    QString digits = QString(figure.printed).remove(u' ');
    if (match.hasCaptured(u"grouped"))
        digits.remove(u',').remove(u'\'');
    else if (match.hasCaptured(u"comma"))
        digits.remove(u'.').replace(u',', u'.');
    figure.value = digits.toDouble();
    if (match.hasCaptured(u"infinite"))
        figure.value = std::numeric_limits<double>::infinity();
    else if (match.hasCaptured(u"nan"))
        figure.value = std::numeric_limits<double>::quiet_NaN();
    return figure;
}

std::optional<Figure> Figure::whole(QStringView text)
{
    const auto figure = at(text);
    return figure && figure->rest.isEmpty() ? figure : std::nullopt;
}

int leadingInteger(QStringView text)
{
    const auto figure = Figure::at(text);
    return figure ? std::max(figure->printed.toInt(), 0) : 0;
}

bool continuesAsProse(QStringView rest)
{
    // A remark is set apart by a bracket, an arrow or a wider space.
    static const QRegularExpression sentence(R"(\A(?:[,;]? ?\pL|[.?!,;]))");
    return sentence.match(rest.left(8).toString()).hasMatch();
}

std::optional<Reading> findFailure(QStringView text)
{
    const QStringView log = text.trimmed().left(maxLogLength);
    for (const QStringView rawLine : log.tokenize(u'\n', Qt::SkipEmptyParts)) {
        const QString line = cleanName(rawLine);
        if (line.size() < 2)
            continue;
        for (const FailureSign& sign : failureSigns()) {
            if (!sign.pattern.match(line).hasMatch())
                continue;
            const bool hasLog = sign.status == Status::BuildFailed;
            return readingWithStatus(sign.status, line, hasLog ? log.mid(rawLine.data() - log.data()) : QStringView());
        }
    }
    // The message may have been wrapped.
    return log.contains(u'\n') ? findFailure(cleanName(log)) : std::nullopt;
}

Reading readingWithStatus(Status status, QStringView note, QStringView log)
{
    static const QRegularExpression decoration(R"(\A(?:\[(?:error|unsupported|skipped)\]|[-| ]++)\s*+|[|> ]++\z)");
    Reading reading;
    reading.status = status;
    reading.note = cleanName(note).remove(decoration);
    reading.log = log.trimmed().left(maxLogLength).toString();
    return reading;
}

} // namespace clgauge::importing
