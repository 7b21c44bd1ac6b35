#include "ui/widgets/colors.h"

namespace clgauge {

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor accentColor(bool onDark)
{
    return onDark ? 0x4a9bf0 : 0x1a6fd0;
}

QColor textOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 135 ? Qt::black : Qt::white;
}

QColor quietText(const QPalette& palette)
{
    return mixed(palette.text().color(), palette.base().color(), 0.38);
}

QColor troubleText(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xff, 0x92, 0x5c) : QColor(0xb5, 0x42, 0x00);
}

bool isDark(const QPalette& palette)
{
    return palette.base().color().lightness() < 128;
}

} // namespace clgauge
