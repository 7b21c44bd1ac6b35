#pragma once

#include "core/model/reading.h"

#include <optional>

namespace clgauge::importing {

// The first line of the text that tells of a skip, an error code, a failed build, a crash or ^C, as a reading.
std::optional<Reading> findFailure(QStringView text);

Reading readingWithStatus(Status status, QStringView note, QStringView log = {});

} // namespace clgauge::importing
