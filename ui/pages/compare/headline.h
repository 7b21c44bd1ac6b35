#pragma once

#include "core/report/report.h"
#include "ui/pages/notesview.h"

namespace clgauge {

class Library;

// What the Compare page says above its rows, besides the counts.
QList<Note> headlineOf(const Report& report, const Library& library);

} // namespace clgauge
