#include "ui/widgets/appearance.h"

#include "core/model/enumnames.h"
#include "ui/widgets/colors.h"

#include <QApplication>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace clgauge {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& accent)
{
    QPalette palette(mixed(window, text, 0.04), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.035));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.45));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, mixed(accent, text, 0.3));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.58));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // No embossed shadow under disabled text.
    return palette;
}

void applyAppearance(Appearance appearance)
{
    switch (appearance) {
    case Appearance::System:
        return QApplication::setPalette(QPalette(), nullptr); // No colour is set, so all are the system's.
    case Appearance::Light:
        return QApplication::setPalette(paletteOf(0xf2f2f3, Qt::white, 0x16181b, 0x2b7fbd));
    case Appearance::Dark:
        return QApplication::setPalette(paletteOf(0x303236, 0x1f2023, 0xe8e9eb, 0x2f7fc0));
    }
}

// Fusion outlines a tick box with a darkened window colour, which a dark window would swallow.
class VisibleTickBoxes : public QProxyStyle
{
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || !box || !isDark(box->palette))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton lighter = *box;
        lighter.palette.setColor(QPalette::Window, Qt::gray);
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    }
};

constexpr auto appearanceKey = "window/appearance";

} // namespace

Appearance chosenAppearance()
{
    return enumFromId<Appearance>(QSettings().value(appearanceKey).toString()).value_or(Appearance::System);
}

void setChosenAppearance(Appearance appearance)
{
    QSettings().setValue(appearanceKey, idOf(appearance));
    applyAppearance(appearance);
}

void installAppearance()
{
    QApplication::setStyle(new VisibleTickBoxes);
    if (chosenAppearance() != Appearance::System)
        applyAppearance(chosenAppearance());
}

} // namespace clgauge
