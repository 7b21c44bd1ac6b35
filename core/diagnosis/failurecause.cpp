#include "core/diagnosis/failurecause.h"

#include "core/model/text.h"

namespace clgauge {
namespace {

QString withoutParticulars(const QString& line, const Attempt& attempt)
{
    static const QRegularExpression particular(R"(\S*[/\\]\S*|\S+\.(?:cl|comp|spv)\b\S*|\b0x[0-9a-fA-F]+|\b\d[\d.]*)");
    QString text = line.left(500).remove(particular);
    if (!attempt.kernel.isEmpty())
        text.remove(QRegularExpression("\\b" + QRegularExpression::escape(attempt.kernel.left(100)) + "\\b"));
    return text.simplified();
}

} // namespace

FailureCause FailureCause::of(const TestResult& failed)
{
    // Notes are read in their English, which runs of 1.0.0 have too.
    static const QRegularExpression sign(
        R"(\b(?:SIG[A-Z]+|(?:CL|VK)_[A-Z0-9_]+|(?:cl|vk)[A-Z]\w+|status -?\d+|while building|being opened)\b)");
    static const QRegularExpression complaint(R"(^.*(?:error|assert|fatal|abort|panic|fault).*$)",
                                              QRegularExpression::CaseInsensitiveOption
                                                  | QRegularExpression::MultilineOption);
    const Reading& reading = *failed.decisiveReading();
    FailureCause cause{reading.status};
    // Each wrong built-in function is a bug of its own, with a reproducer of its own.
    if (reading.status == Status::WrongResult) {
        cause.testId = reading.functions.isEmpty() ? QString() : failed.id;
        return cause;
    }
    const Attempt attempt = reading.attempt.value_or(Attempt{});
    cause.complaint = withoutParticulars(complaint.match(printable(reading.log)).captured(), attempt);
    if (reading.status == Status::BuildFailed)
        return cause;
    for (const QRegularExpressionMatch& match : sign.globalMatch(reading.note.english))
        cause.signs << match.captured();
    if (cause.signs.isEmpty() && reading.status == Status::Error)
        cause.signs << withoutParticulars(reading.note.english, attempt);
    return cause;
}

} // namespace clgauge
