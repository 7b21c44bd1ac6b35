#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// The dark band at the top of every picture, with the program's icon. Each of its texts takes at most this many lines.
void addBanner(Sheet& sheet, const QString& title, const QString& subtitle, qsizetype mostLines);

} // namespace clgauge
