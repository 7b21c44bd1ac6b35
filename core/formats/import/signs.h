#pragma once

#include "core/model/reading.h"

#include <QRegularExpression>

#include <optional>

// What stands in and between pasted logs, whichever tool printed them.
namespace clgauge::importing {

// Cleaning puts these into the text: between two logs, and where lines are missing. Both count as white space.
inline constexpr QChar endOfLog = u'\f';
inline constexpr QChar missingLines = u'\v';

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
