#pragma once

#include "core/model/reading.h"

#include <QRegularExpression>

#include <optional>

// What stands in and between pasted logs, whichever tool printed them.
namespace clgauge::importing {

// Cleaning puts this between two logs. It counts as white space.
inline constexpr QChar endOfLog = u'\f';
// In a unified diff that was taken apart, one of these follows it and says what comes next.
inline constexpr QChar oldSideOfDiff = u'\x1c';
inline constexpr QChar newSideOfDiff = u'\x1d';
inline constexpr QChar gapInDiff = u'\x1e';

// The end of a label, and a figure after it.
const QRegularExpression& resultSigns();
// An error code, a failed build or a crash.
const QRegularExpression& failureSigns();
// What comes between two pastes: a fence, a caption, a prompt. The group "certain" may not even follow a header.
const QRegularExpression& breakSigns();

// The first line of the text that tells of a skip, a failure or ^C, as a reading.
std::optional<Reading> findFailure(QStringView text);
Reading readingWithStatus(Status status, QStringView note, QStringView log = {});

QStringView untilBreak(QStringView text);

} // namespace clgauge::importing
