#pragma once

#include <QPalette>

namespace clgauge {

QColor mixed(const QColor& from, const QColor& to, double share);

// For text and marks. Filled selections and buttons take the palette's highlight, which is of the same hue.
QColor accentColor(bool onDark);
// Black or white, whichever reads better.
QColor textOn(const QColor& fill);
QColor quietText(const QPalette& palette);

QColor troubleText(const QPalette& palette);

bool isDark(const QPalette& palette);

} // namespace clgauge
