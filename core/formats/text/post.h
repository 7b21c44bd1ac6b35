#pragma once

#include "core/formats/text/document.h"
#include "core/report/report.h"

namespace clgauge {

// What a text for people says of a narrowed report, and in which order. All their formats share it.
Document postOf(const Report& report, const QByteArray& png, bool hasMeans);

// A table for each conformance test that has something to tell.
Document functionTablesOf(const Report& report);

} // namespace clgauge
