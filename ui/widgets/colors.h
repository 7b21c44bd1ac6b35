#pragma once

#include <QPalette>

namespace clgauge {

QColor mixed(const QColor& from, const QColor& to, double share);

QColor quietText(const QPalette& palette);

QColor troubleText(const QPalette& palette);

bool isDark(const QPalette& palette);

} // namespace clgauge
