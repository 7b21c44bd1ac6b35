#pragma once

#include <QPalette>

namespace clgauge {

QColor mixed(const QColor& from, const QColor& to, double share);

QColor quietText(const QPalette& palette);

QColor troubleText(const QPalette& palette);

// For a delegate's options. Fusion outlines a tick box with a darkened window colour, which a dark table would swallow.
void keepTickBoxVisible(QPalette& palette);

bool isDark(const QPalette& palette);

} // namespace clgauge
