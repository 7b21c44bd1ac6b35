#include "core/formats/import/failuresigns.h"

#include "core/formats/import/limits.h"
#include "core/formats/import/pastedtext.h"

#include <QRegularExpression>

#include <array>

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
    reading.note = SavedText(cleanName(note).remove(decoration));
    reading.log = log.trimmed().left(maxLogLength).toString();
    return reading;
}

} // namespace clgauge::importing
