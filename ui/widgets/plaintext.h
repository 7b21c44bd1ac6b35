#pragma once

#include <QString>

namespace clgauge {

// Tool tips guess at markup, and buttons and menus take "&" for a shortcut.
QString plainToolTip(const QString& text);
QString plainButtonText(const QString& text);

} // namespace clgauge
